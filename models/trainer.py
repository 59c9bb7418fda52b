"""Ultralytics' pose trainer, fitted to outlines and to a CPU."""

from typing import Any

import torch
from torch import nn
from ultralytics.models.yolo.pose import PoseTrainer
from ultralytics.nn.modules import Conv
from ultralytics.optim import muon


class OutlineTrainer(PoseTrainer):  # type: ignore[misc]
    def get_model(self, cfg: Any = None, weights: Any = None, verbose: bool = True) -> Any:
        """The stock head's 3x3 layers would cost as much as the rest of the model, so they become 1x1."""
        model = super().get_model(cfg, None, verbose)
        head = model.model[-1]
        for branches in (head.cv2, head.cv3, head.cv4):
            for level, stock in enumerate(branches):
                width = stock[0].conv.in_channels
                branches[level] = nn.Sequential(Conv(width, width, 1), nn.Conv2d(width, stock[-1].out_channels, 1))
        head.bias_init()
        if weights:
            model.load(weights)
        return model.to(memory_format=torch.channels_last)

    def build_optimizer(self, *arguments: Any, **options: Any) -> Any:
        """Lean on MuSGD's orthogonal steps, which learn more from each scene than AdamW's."""
        muon.zeropower_via_newtonschulz5 = _orthogonalised
        optimizer = super().build_optimizer(*arguments, **options)
        optimizer.muon, optimizer.sgd = 1.0, 0.3
        return optimizer

    def _setup_train(self) -> None:
        super()._setup_train()
        self.model.criterion = self.model.init_criterion()
        self.model.criterion.keypoint_loss = _outline_loss


def _outline_loss(predicted: Any, true: Any, visible: Any, box_area: Any) -> Any:
    """Mean distance as a share of the thing's size. The stock loss, made for limbs, is content far too soon."""
    distance = (predicted[..., :2] - true[..., :2]).abs().sum(-1) / box_area.sqrt().clamp(min=1)
    return 2 * (distance * visible).sum() / visible.sum().clamp(min=1)


def _orthogonalised(steps: Any) -> Any:
    """Muon's Newton-Schulz iteration in float32: the stock one, in bfloat16, doubles the training time on a CPU."""
    tall = steps.size(-2) > steps.size(-1)
    steps = (steps.mT if tall else steps) / (steps.norm(dim=(-2, -1), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = steps @ steps.mT
        steps = 3.4445 * steps + (2.0315 * gram @ gram - 4.775 * gram) @ steps
    return steps.mT if tall else steps
