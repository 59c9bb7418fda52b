"""The two networks. Each is a small ImageNet backbone under a top-down neck, with a head of its own."""

from typing import Any

import timm
import torch
from torch import nn
from ultralytics.nn.modules import Pose

from cardref.vision.finding.detector import RAYS, Kind
from cardref.vision.finding.segmenter import Channel

BACKBONE = "tf_mobilenetv3_small_minimal_100.in1k"  # only 3x3 convolutions and ReLU, which a CPU runs fastest
STAGE_WIDTHS = (96, 48, 24, 16)  # of its features at strides 32, 16, 8 and 4
CHANCES = Channel.INWARD_X  # the channels before this one are chances


def _conv(inputs: int, outputs: int, kernel: int = 1) -> Any:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Trunk(nn.Module):  # type: ignore[misc]
    """Features at strides 32, 16 and so on down, as many as `widths` are given."""

    def __init__(self, widths: tuple[int, ...], pretrained: bool) -> None:
        super().__init__()
        net = timm.create_model(BACKBONE, pretrained=pretrained, pad_type="")
        blocks = net.blocks
        stages = [nn.Sequential(net.conv_stem, net.bn1, blocks[0]), blocks[1], blocks[2:4], blocks[4]]
        self.backbone = nn.ModuleList(stages)
        self.context = nn.Sequential(_conv(3 * STAGE_WIDTHS[0], widths[0]), _conv(widths[0], widths[0], 3))
        self.narrow = nn.ModuleList(map(_conv, widths[:-1], widths[1:]))
        self.lateral = nn.ModuleList(map(_conv, STAGE_WIDTHS[1:], widths[1:]))
        self.mix = nn.ModuleList(_conv(width, width, 3) for width in widths[1:])

    def forward(self, images: Any) -> list[Any]:
        features, stages = images * 2 - 1, []
        for stage in self.backbone:
            features = stage(features)
            stages.append(features)
        near = nn.functional.max_pool2d(stages.pop(), 3, 1, 1)
        levels = [self.context(torch.cat([features, near, nn.functional.max_pool2d(near, 5, 1, 2)], 1))]
        for narrow, lateral, mix in zip(self.narrow, self.lateral, self.mix, strict=True):
            merged = nn.functional.interpolate(narrow(levels[-1]), scale_factor=2.0) + lateral(stages.pop())
            levels.append(merged + mix(merged))
        return levels


class DetectorNet(nn.Module):  # type: ignore[misc]
    """YOLO's pose head, whose keypoints are the outline of each card or symbol."""

    WIDTHS = (96, 64, 48)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.trunk, widths = Trunk(self.WIDTHS, pretrained), self.WIDTHS[::-1]
        self.head = head = Pose(len(Kind), (RAYS, 3), reg_max=1, ch=widths)
        # The stock head's 3x3 layers would cost as much as the rest of the model, so they become 1x1.
        for branches, hidden in ((head.cv2, 24), (head.cv3, 48), (head.cv4, 64)):
            for level, width in enumerate(widths):
                outputs = branches[level][-1].out_channels
                branches[level] = nn.Sequential(_conv(width, hidden), nn.Conv2d(hidden, outputs, 1))
        head.stride = torch.tensor([8.0, 16, 32])
        head.export = head.dynamic = True
        head.bias_init()

    def forward(self, images: Any) -> Any:
        return self.head(self.trunk(images)[::-1])


class SegmenterNet(nn.Module):  # type: ignore[misc]
    WIDTHS = (96, 56, 32, 16)

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.trunk = Trunk(self.WIDTHS, pretrained)
        self.head = nn.Conv2d(self.WIDTHS[-1], len(Channel), 1)
        self.head.bias.data[:CHANCES] = -3  # most of any picture is none of these

    def forward(self, images: Any) -> Any:
        maps = self.head(self.trunk(images)[-1])
        return maps if self.training else torch.cat([maps[:, :CHANCES].sigmoid(), maps[:, CHANCES:]], 1)
