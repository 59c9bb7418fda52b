"""Runs an ONNX model on a picture."""

import os
from pathlib import Path

import cv2

from cardref.vision.geometry import Numbers, Picture

STRIDE_PX = 32  # the models take pictures whose sides are multiples of this


def as_input(picture: Picture) -> dict[str, Numbers]:
    return {"images": cv2.dnn.blobFromImage(picture, 1 / 255, swapRB=True)}


class Network:
    def __init__(self, weights: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when the library loads
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a second thread costs more CPU than it saves time on so small a model
        options.add_session_config_entry("session.x64quantprecision", "1")  # or 8-bit sums overflow on older PCs
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def run(self, picture: Picture) -> Numbers:
        output: Numbers = self._session.run(None, as_input(picture))[0][0]
        return output
