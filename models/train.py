"""Trains the models and exports them. Needs the `train` extra."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from cardref.datasets.scenes.supplies import Supplies
from cardref.models import WEIGHTS, eight_bit


def train(
    work: Path, names: Sequence[str], supplies: Supplies, *, minutes: float, seed: int, threads: int, start: Path | None
) -> Iterator[Path]:
    """Train in the folder `work`, carrying on from whatever it already holds. Yields each ONNX file."""
    keep_ultralytics_offline(work.resolve() / "settings")
    import torch

    from cardref.models.lessons import DetectorLesson, SegmenterLesson
    from cardref.models.quantise import SCENES, quantise
    from cardref.models.trainer import Trainer

    torch.manual_seed(seed)
    torch.set_num_threads(1 if torch.cuda.is_available() else threads)
    workers = max(threads - 1, 1) if torch.cuda.is_available() else 1
    for name in names:
        file = WEIGHTS[name].name
        lesson = {"detector": DetectorLesson, "segmenter": SegmenterLesson}[name]
        trainer = Trainer(lesson, work / f"{name}.pt", start and start / file)
        trainer.train(supplies, 60 * minutes, seed, workers)
        trainer.export(work / file)
        yield work / file
        if lesson is SegmenterLesson:  # in 8 bits the detector names fewer cards in real photos
            scenes = [picture for picture, _ in islice(lesson.examples(seed, supplies), SCENES)]
            quantise(work / file, eight_bit(work / file), scenes)
            yield eight_bit(work / file)


def keep_ultralytics_offline(settings: Path) -> None:
    (settings / "Ultralytics").mkdir(parents=True, exist_ok=True)
    os.environ.update(
        HF_HUB_DISABLE_TELEMETRY="1",
        YOLO_OFFLINE="true",
        YOLO_AUTOINSTALL="false",
        YOLO_CONFIG_DIR=str(settings),
        ORT_DISABLE_TELEMETRY="1",
    )
