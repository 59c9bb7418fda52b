"""Makes the 8-bit copy of the trained segmenter, which runs nearly twice as fast. Needs the `train` extra."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnxruntime import quantization

from cardref.vision.finding.network import as_input
from cardref.vision.geometry import Numbers, Picture

SCENES = 200  # that the layers' values are measured on
SAMPLES = 100  # places in each
MOST_GAIN = 30  # for a channel, which may be weak only in these scenes
WEIGHT_STEPS = 127  # to each side of zero
ROUNDED = "Add", "Concat", "Conv", "MaxPool", "Relu", "Resize"  # the kinds of layer
FIRST_STAGE = "backbone.0/"  # stays in 32 bits: it is cheap, and rounding there changes the answers most


def quantise(trained: Path, target: Path, scenes: Sequence[Picture]) -> None:
    quantization.quant_pre_process(trained, target, skip_symbolic_shape=True)  # folds the batch norms away
    graph = _Graph(onnx.load(target), scenes)
    graph.even_out_channels()
    graph.round_weights()
    quantization.quantize_static(
        graph.model,
        target,
        _Feed(scenes[:1]),
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
        nodes_to_quantize=[node.name for node in graph.rounded],
        extra_options={"TensorQuantOverrides": graph.ranges()},
    )


class _Feed:
    def __init__(self, scenes: Sequence[Picture]) -> None:
        self._inputs = map(as_input, scenes)

    def get_next(self) -> dict[str, Numbers] | None:
        return next(self._inputs, None)


class _Graph:
    def __init__(self, model: Any, scenes: Sequence[Picture]) -> None:
        self.model, self._scenes = model, scenes
        self._weights = {one.name: one for one in model.graph.initializer}
        self._readers = defaultdict(list)
        for node in model.graph.node:
            for name in node.input:
                self._readers[name].append(node)
        # The head stays exact, since its maps need very different steps.
        trunk = [node for node in model.graph.node if node.name.startswith("/trunk/") and node.op_type in ROUNDED]
        self.rounded = [node for node in trunk if FIRST_STAGE not in node.name]

    def even_out_channels(self) -> None:
        """A layer's channels share one scale of steps, so make weak ones stronger, and undo that in the next layer."""
        results = {self._result(node): node for node in self.model.graph.node if node.op_type == "Conv"}
        between = [name for name in results if all(reader.op_type == "Conv" for reader in self._readers[name])]
        for name, values in self._values(between).items():
            strengths = np.abs(values).max(axis=1)
            gains = strengths.max() / np.maximum(strengths, strengths.max() / MOST_GAIN)
            if not self._is_depthwise(self._readers[name][0]):  # whose weights then share a scale, so meet halfway
                gains = np.sqrt(gains)
            _, weights, bias = results[name].input
            self._set(weights, self._get(weights) * gains.reshape(-1, 1, 1, 1))
            self._set(bias, self._get(bias) * gains)
            for reader in self._readers[name]:
                by_input = (-1, 1, 1, 1) if self._is_depthwise(reader) else (1, -1, 1, 1)
                self._set(reader.input[1], self._get(reader.input[1]) / gains.reshape(by_input))

    def round_weights(self) -> None:
        """Each bias makes up for what the rounding adds to its channel on average."""
        convolutions = [node for node in self.rounded if node.op_type == "Conv"]
        values = self._values(sorted({node.input[0] for node in convolutions}))
        for node in convolutions:
            source, weights, bias = node.input
            exact, means = self._get(weights), values[source].mean(axis=1)
            steps = np.abs(exact).max(axis=(1, 2, 3), keepdims=True) / WEIGHT_STEPS + 1e-20
            rounded = np.rint(exact / steps) * steps
            errors = (rounded - exact).sum(axis=(2, 3))
            self._set(weights, rounded)
            self._set(bias, self._get(bias) - (errors[:, 0] * means if self._is_depthwise(node) else errors @ means))

    def ranges(self) -> dict[str, list[dict[str, np.float32]]]:
        """What each layer's 256 steps must span."""
        names = {name for node in self.rounded for name in (node.input[0], *node.output)}
        return {
            name: [{"rmin": np.float32(min(values.min(), 0)), "rmax": values.max()}]
            for name, values in self._values(sorted(names)).items()
        }

    def _values(self, names: list[str]) -> dict[str, Numbers]:
        """Of each named result in the scenes, a row for each channel."""
        opened = onnx.ModelProto.FromString(self.model.SerializeToString())
        opened.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
        session, rng = onnxruntime.InferenceSession(opened.SerializeToString()), np.random.default_rng(0)
        samples = defaultdict(list)
        for scene in self._scenes:
            for name, result in zip(names, session.run(names, as_input(scene)), strict=True):
                by_channel = result.reshape(result.shape[1], -1)
                samples[name].append(by_channel[:, rng.permutation(by_channel.shape[1])[:SAMPLES]])
        return {name: np.hstack(parts) for name, parts in samples.items()}

    def _result(self, convolution: Any) -> str:
        """After its ReLU, if it has one."""
        reader = self._readers[convolution.output[0]][0]
        return str((reader if reader.op_type == "Relu" else convolution).output[0])

    def _is_depthwise(self, convolution: Any) -> bool:
        return bool(self._weights[convolution.input[1]].dims[1] == 1)

    def _get(self, name: str) -> Numbers:
        return np.asarray(onnx.numpy_helper.to_array(self._weights[name]))

    def _set(self, name: str, values: Numbers) -> None:
        self._weights[name].CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float32), name))
