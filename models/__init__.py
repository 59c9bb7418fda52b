"""The YOLO detector: its definition, its trained weights and its training."""

from pathlib import Path

WEIGHTS = Path(__file__).with_name("cardref.onnx")
