"""The two models: their trained weights, their definitions and their training."""

from pathlib import Path

FOLDER = Path(__file__).parent
WEIGHTS = {name: FOLDER / f"{name}.onnx" for name in ("segmenter", "detector")}


def eight_bit(weights: Path) -> Path:
    """The quicker copy of a trained model."""
    return weights.with_stem(f"{weights.stem}-8-bit")
