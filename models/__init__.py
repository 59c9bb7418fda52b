"""The two models: their trained weights, their definitions and their training."""

from pathlib import Path

WEIGHTS = {name: Path(__file__).with_name(f"{name}.onnx") for name in ("segmenter", "detector")}
