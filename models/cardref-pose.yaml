# A slim YOLO whose keypoints are the outline of each card or symbol.
nc: 4
kpt_shape: [16, 3]
reg_max: 1
activation: torch.nn.ReLU() # runtimes fuse it into the convolution, which they cannot do with SiLU

backbone:
  - [-1, 1, Conv, [8, 3, 2]]
  - [-1, 1, Conv, [16, 3, 2]]
  - [-1, 1, Conv, [32, 3, 2]]
  - [-1, 1, Bottleneck, [32]] # 3: stride 8
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 2, Bottleneck, [64]] # 5: stride 16
  - [-1, 1, Conv, [96, 3, 2]]
  - [-1, 1, Bottleneck, [96]]
  - [-1, 1, SPPF, [96, 3]] # 8: stride 32

head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 5], 1, Concat, [1]]
  - [-1, 1, Conv, [64, 1]]
  - [-1, 1, Bottleneck, [64]] # 12: stride 16
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 3], 1, Concat, [1]]
  - [-1, 1, Conv, [32, 1]]
  - [-1, 1, Bottleneck, [32]] # 16: stride 8
  - [[16, 12, 8], 1, Pose, [nc, kpt_shape]]
