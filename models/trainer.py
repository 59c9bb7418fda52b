"""Ultralytics' pose trainer, fitted to outlines and to a CPU."""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import cv2
import onnx
import torch
from torch import nn
from ultralytics.models.yolo.pose import PoseTrainer
from ultralytics.nn.modules import Conv
from ultralytics.optim import muon

from cardref.vision.capture.sources import read_photo

FILTER_NORM = 2.0  # about the length that training gives a filter, which sets how far each step turns it


class OutlineTrainer(PoseTrainer):  # type: ignore[misc]
    start: Path | None = None  # exported weights to train on from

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
        elif self.start:
            _inherit(model, self.start, Path(self.data["train"]))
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


@torch.no_grad()  # type: ignore[untyped-decorator]
def _inherit(model: Any, exported: Path, scenes: Path) -> None:
    """Take an export's weights. Exporting folds the batch norms away, so they are measured again on some scenes."""
    stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in onnx.load(exported).graph.initializer}
    model.load_state_dict(stored, strict=False)

    def unfold(scale: Any, bias: Any, norm: Any, inputs: Any) -> None:
        norm.running_var[:], norm.running_mean[:] = torch.var_mean(inputs[0], dim=(0, 2, 3))
        norm.weight[:], norm.bias[:] = scale * (norm.running_var + norm.eps).sqrt(), bias + scale * norm.running_mean

    hooks = []
    for name, layer in model.named_modules():
        if isinstance(layer, Conv):
            scale = layer.conv.weight.flatten(1).norm(dim=1).clamp(min=1e-6) / FILTER_NORM
            layer.conv.weight /= scale[:, None, None, None]
            hooks.append(layer.bn.register_forward_pre_hook(partial(unfold, scale, stored[f"{name}.conv.bias"])))
    pictures = [read_photo(path) for path in islice(scenes.glob("*.jpg"), 256)]
    model.eval()(torch.tensor(cv2.dnn.blobFromImages(pictures, 1 / 255, swapRB=True)))
    for hook in hooks:
        hook.remove()
    model.train()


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
