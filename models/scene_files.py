"""Writes generated scenes as a data set in the layout that ultralytics reads."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from tqdm import tqdm

from cardref.datasets.scenes.compose import SCENE_PX, scenes
from cardref.datasets.scenes.supplies import Supplies
from cardref.vision.capture.sources import encoded
from cardref.vision.finding.detector import RAYS, Detection, Kind

BATCH = 250  # scenes per seed, and so the most that an interruption loses


def write_scenes(folder: Path, count: int, seed: int, supplies: Supplies) -> None:
    """Write about `count` training scenes and one batch for validation, skipping batches already there."""
    for part in ("images/train", "images/val", "labels/train", "labels/val"):
        (folder / part).mkdir(parents=True, exist_ok=True)

    def write(batch: int) -> None:
        split = "train" if batch else "val"
        if (folder / f"labels/{split}/{batch}-{BATCH - 1}.txt").exists():
            return
        for index, scene in zip(range(BATCH), scenes(seed * 1_000_000 + batch, supplies), strict=False):
            (folder / f"images/{split}/{batch}-{index}.jpg").write_bytes(encoded(scene.picture, quality=95))
            (folder / f"labels/{split}/{batch}-{index}.txt").write_text("".join(map(label_line, scene.labels)))

    batches = range(1 + max(count // BATCH, 1))
    with ThreadPoolExecutor(2) as pool:
        list(tqdm(pool.map(write, batches), "scenes", len(batches), unit="batch"))
    description = {
        "path": str(folder.resolve()),
        "train": "images/train",
        "val": "images/val",
        "names": [kind.name.lower() for kind in Kind],
        "kpt_shape": [RAYS, 3],
        "flip_idx": [(RAYS // 2 - ray) % RAYS for ray in range(RAYS)],
    }
    (folder / "scenes.yaml").write_text(json.dumps(description))


def label_line(label: Detection) -> str:
    points = ((label.outline + 0.5) / SCENE_PX).clip(0, 1)
    low, high = points.min(axis=0), points.max(axis=0)
    numbers = [*(low + high) / 2, *(high - low), *np.column_stack([points, 2 * label.visible]).ravel()]
    return f"{label.kind.value} {' '.join(f'{number:.4g}' for number in numbers)}\n"
