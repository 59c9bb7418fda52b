"""Trains one network on scenes that are generated as it goes, on a GPU if there is one."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnx
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info
from tqdm import tqdm

from cardref.datasets.scenes.supplies import Supplies
from cardref.models.lessons import Lesson
from cardref.models.muon import Muon

GPU_BATCH, CPU_BATCH = 512, 32
FRESH = 20  # new scenes a step; a GPU learns faster than they can be made, so it sees each often, turned and recoloured
KEPT_BATCHES = 120  # the pool of recent scenes, which batches are drawn from
MUON_RATE, ADAM_RATE = 0.011, 3e-3  # for the GPU's batch
BACKBONE_SHARE = 0.45  # pretrained layers learn more gently
WARMING, COOLING = 0.03, 0.75  # shares of the run in which the rate rises from nothing, and falls to nothing
CHECKPOINT_S, REPORT_S = 60, 10
SMOOTHING_STEPS = 100  # over which the loss that is shown is averaged


class _Scenes(IterableDataset):  # type: ignore[misc]
    def __init__(self, lesson: type[Lesson], seed: int, supplies: Supplies) -> None:
        self._lesson, self._seed, self._supplies = lesson, seed, supplies

    def __iter__(self) -> Iterator[Any]:
        cv2.setNumThreads(1)
        return self._lesson.examples(1000 * self._seed + get_worker_info().id, self._supplies)


class _Pool:
    def __init__(self, size: int, device: str) -> None:
        self._size, self._device, self._added = size, device, 0
        self._stores: list[Any] = []

    def add(self, parts: list[Any]) -> None:
        if not self._stores:
            self._stores = [part.new_empty((self._size, *part.shape[1:]), device=self._device) for part in parts]
        first = self._added % self._size  # the oldest are overwritten
        for store, part in zip(self._stores, parts, strict=True):
            store[first : first + len(part)].copy_(part, non_blocking=True)
        self._added += len(parts[0])

    def drawn(self, count: int) -> list[Any]:
        chosen = torch.randint(min(self._added, self._size), (count,), device=self._device)
        return [store[chosen] for store in self._stores]


class Trainer:
    def __init__(self, lesson: Any, checkpoint: Path, start: Path | None) -> None:
        """It goes on from the checkpoint if there is one, or else from the ONNX file `start`, or else from ImageNet."""
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._batch = GPU_BATCH if self._device == "cuda" else CPU_BATCH
        self._lesson: Lesson = lesson(not (start or checkpoint.exists()), self._device)
        self._checkpoint, self._network = checkpoint, self._lesson.network
        self._steps, self._seconds = 0, 0.0
        self._optimisers = _optimisers(self._network)
        if checkpoint.exists():
            saved = torch.load(checkpoint, map_location=self._device)
            self._network.load_state_dict(saved["network"])
            for optimiser, state in zip(self._optimisers, saved["optimisers"], strict=True):
                optimiser.load_state_dict(state)
            self._steps, self._seconds = saved["steps"], saved["seconds"]
        elif start:
            tensors = onnx.load(start).graph.initializer
            stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in tensors}
            counters = {name: one for name, one in self._network.state_dict().items() if "num_batches" in name}
            weights = {name: one for name, one in stored.items() if "::" not in name}  # the rest are the exporter's
            self._network.load_state_dict(counters | weights)

    def train(self, supplies: Supplies, seconds: float, seed: int, workers: int) -> None:
        """Until it has trained so long in all."""
        torch.set_float32_matmul_precision("high" if self._device == "cuda" else "highest")
        scenes = _Scenes(type(self._lesson), seed * 1_000_000 + self._steps, supplies)
        loader = DataLoader(scenes, FRESH, num_workers=workers, prefetch_factor=4, pin_memory=self._device == "cuda")
        pool, fresh = _Pool(KEPT_BATCHES * self._batch, self._device), iter(loader)
        self._network.train()
        pool.add(next(fresh))
        recent = self._step(pool.drawn(self._batch), 0)  # slow, as libraries load, so it is not timed
        began, saved = time.monotonic() - self._seconds, self._seconds
        with tqdm(desc=self._checkpoint.stem, total=round(seconds), unit="s") as progress:
            while self._seconds < seconds:
                pool.add(next(fresh))
                loss = self._step(pool.drawn(self._batch), self._seconds / seconds)
                recent = recent + (loss - recent) / min(self._steps, SMOOTHING_STEPS)
                self._seconds = time.monotonic() - began
                if self._seconds >= progress.n + REPORT_S:
                    progress.set_postfix(steps=self._steps, loss=float(recent), refresh=False)
                    progress.update(round(self._seconds) - progress.n)
                if self._seconds > min(saved + CHECKPOINT_S, seconds):
                    saved = self._seconds
                    self._save()

    def _step(self, batch: list[Any], done: float) -> Any:
        pictures, truths = batch
        self._steps += 1
        share = np.sqrt(self._batch / GPU_BATCH) * min(done / WARMING, 1, (1 - done) / COOLING)
        for group in (group for optimiser in self._optimisers for group in optimiser.param_groups):
            group["lr"] = float(share * group["full_rate"])
        for _ in range(self._steps % 4):  # a quarter turn
            pictures = pictures.transpose(1, 2).flip(2)
            truths = self._lesson.mirrored(self._lesson.transposed(truths))
        if self._steps % 8 >= 4:  # so eight steps go through every turn and its mirror image
            pictures, truths = pictures.flip(2), self._lesson.mirrored(truths)
        images = _recoloured(pictures.flip(3).permute(0, 3, 1, 2) / 255).contiguous(memory_format=torch.channels_last)
        with torch.autocast(self._device, torch.bfloat16, enabled=self._device == "cuda"):  # a CPU is far slower in it
            answers = self._network(images)
        loss = self._lesson.loss(answers, truths)
        self._network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 10)
        for optimiser in self._optimisers:
            optimiser.step()
        return loss.detach()

    def _save(self) -> None:
        parts = {"network": self._network.state_dict(), "optimisers": [one.state_dict() for one in self._optimisers]}
        unfinished = self._checkpoint.with_suffix(".part")
        torch.save(parts | {"steps": self._steps, "seconds": self._seconds}, unfinished)
        unfinished.replace(self._checkpoint)

    def export(self, target: Path) -> None:
        """The batch norms are left for the runtime to fold away, so that training can go on from the file."""
        torch.onnx.export(
            self._network.cpu().eval(), torch.zeros(1, 3, 192, 192), target, input_names=["images"],
            dynamic_axes={"images": {2: "height", 3: "width"}}, do_constant_folding=False, opset_version=17,
            dynamo=False,
        )  # fmt: skip


def _optimisers(network: Any) -> list[Any]:
    """Muon for the convolutions that mix channels under a batch norm, and AdamW for the rest."""
    convolutions = (layer for layer in network.modules() if isinstance(layer, torch.nn.Conv2d))
    mixing = {layer.weight for layer in convolutions if layer.groups == 1 and layer.bias is None}
    backbone = set(network.trunk.backbone.parameters())

    def groups(members: list[Any], rate: float) -> list[dict[str, Any]]:
        return [
            {"params": [one for one in members if one in backbone], "full_rate": rate * BACKBONE_SHARE},
            {"params": [one for one in members if one not in backbone], "full_rate": rate},
        ]

    muon = Muon(groups([one for one in network.parameters() if one in mixing], MUON_RATE))
    others = groups([one for one in network.parameters() if one not in mixing], ADAM_RATE)
    return [muon, torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0, fused=True)]


def _recoloured(images: Any) -> Any:
    def spread(channels: int, by: float) -> Any:
        return (by * torch.randn(len(images), channels, 1, 1, device=images.device)).exp()

    grey = images.mean(1, keepdim=True)
    return ((grey + (images - grey) * spread(1, 0.2)) * spread(3, 0.05) * spread(1, 0.1)).clamp(0, 1)
