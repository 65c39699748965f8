"""Writes a trained network as two ONNX graphs, with weights stored in 8 bits.

The encoder turns one molecule into a vector for each of its rows; the head turns sums of those
into logits. So no answer depends on the batch, and an atom's part can be taken out again.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from molkind.models.features import SLOTS, TOKENS
from molkind.models.training.architectures import (
    LARGEST_EXPONENT,
    GatedLayer,
    GraphEncoder,
    Network,
)

_OPSET, _IR_VERSION = 20, 9


class _Writer:
    """Collects the nodes of one graph. A value is the name of a node's output."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, width: int | str) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, ["rows", width]))
        return name

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node. An input that is no value becomes a constant."""
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        output = f"{kind}{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        array = _array(value) if isinstance(value, Tensor) else np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self._constants.append(numpy_helper.from_array(array, f"c{len(self._constants)}"))
        return self._constants[-1].name

    def linear(self, value: str, weight: Tensor, bias: Tensor | None = None) -> str:
        # The runtime folds the cast and the scaling into float weights as it loads them.
        integers, scales = _quantised(weight)
        floats = self.op("Cast", integers.T, to=TensorProto.FLOAT)
        product = self.op("MatMul", value, self.op("Mul", floats, scales))
        return product if bias is None else self.op("Add", product, bias)

    def normalised(self, value: str, width: int) -> str:
        return self.op("LayerNormalization", value, np.ones(width))

    def save(self, output: str, width: int, path: Path) -> None:
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, ["rows", width])]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", _OPSET)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION), path)


def export(network: Network, vocabulary: NDArray[np.uint32], folder: Path) -> None:
    """Write `encoder.onnx`, `head.onnx` and `vocabulary.npy`."""
    np.save(folder / "vocabulary.npy", vocabulary)
    encoder, writer = network.encoder, _Writer()
    # A guided network takes all of a molecule's tokens as one row.
    length = TOKENS if network.own is None else "length"
    tokens = writer.input("tokens", TensorProto.INT64, length)
    if isinstance(encoder, GraphEncoder):
        weights = np.ones(TOKENS)
        parts = _graph(writer, encoder, _embedded(writer, encoder.table.weight, tokens, weights))
    else:
        shares = writer.input("shares", TensorProto.FLOAT, length)
        parts = _embedded(writer, encoder.table.weight, tokens, shares)
    writer.save(parts, encoder.width, folder / "encoder.onnx")

    writer = _Writer()
    vector = writer.input("sums", TensorProto.FLOAT, encoder.width)
    if isinstance(encoder, GraphEncoder):
        pooled = np.arange(encoder.width) < encoder.readout.linear.out_features
        logarithms = writer.op("Log", writer.op("Add", writer.op("Relu", vector), 1.0))
        vector = writer.op("Where", pooled, logarithms, vector)
    vector = writer.normalised(vector, encoder.width)
    hidden = writer.op("Gelu", writer.linear(vector, network.hidden.weight, network.hidden.bias))
    hidden = writer.normalised(hidden, network.hidden.out_features)
    logits = writer.linear(hidden, network.output.weight, network.output.bias)
    if network.own is not None:
        own = writer.input("own", TensorProto.FLOAT, network.output.out_features)
        logits = writer.op("Add", logits, writer.op("Mul", own, network.own))
    writer.save(logits, network.output.out_features, folder / "head.onnx")


def _embedded(writer: _Writer, table: Tensor, tokens: str, weights: Any) -> str:
    integers, scales = _quantised(table)
    vectors = writer.op("Cast", writer.op("Gather", integers, tokens), to=TensorProto.FLOAT)
    factors = writer.op("Mul", writer.op("Gather", scales, tokens), weights)
    summed = writer.op("MatMul", writer.op("Unsqueeze", factors, [1]), vectors)
    return writer.op("Squeeze", summed, [1])


def _graph(writer: _Writer, encoder: GraphEncoder, embedded: str) -> str:
    op, width = writer.op, encoder.table.weight.shape[1]
    neighbours = writer.input("neighbours", TensorProto.INT64, SLOTS)
    bonded = op("Unsqueeze", writer.input("bonded", TensorProto.FLOAT, SLOTS), [1])
    is_molecule = writer.input("is_molecule", TensorProto.FLOAT, 1)
    state = first = writer.normalised(embedded, width)
    for layer in encoder.layers:
        assert isinstance(layer, GatedLayer)
        normal = writer.normalised(state, width)
        key, kept = _halves(writer, normal, layer.own)
        query, value = (
            op("Gather", one, neighbours) for one in _halves(writer, normal, layer.sent)
        )
        gate = op("Sigmoid", op("Add", query, op("Unsqueeze", key, [1])))
        received = op("Squeeze", op("MatMul", bonded, op("Mul", gate, value)), [1])
        change = writer.linear(op("Relu", op("Add", kept, received)), layer.out.weight)
        state = op("Add", state, change)
    counts, peaks = _halves(writer, writer.normalised(state, width), encoder.readout.linear)
    peaks = op("Exp", op("Min", op("Sub", op("Add", peaks, peaks), 2.0), LARGEST_EXPONENT))
    return op("Concat", op("Relu", counts), peaks, op("Mul", first, is_molecule), axis=1)


def _halves(writer: _Writer, value: str, linear: nn.Linear) -> list[str]:
    biases = (None, None) if linear.bias is None else linear.bias.chunk(2)
    halves = zip(linear.weight.chunk(2), biases, strict=True)
    return [writer.linear(value, weight, bias) for weight, bias in halves]


def _quantised(weight: Tensor) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """8-bit integers, and a scale for each row."""
    matrix = _array(weight)
    scales = np.abs(matrix).max(axis=1).clip(1e-12) / 127
    return np.round(matrix / scales[:, None]).astype(np.int8), scales


def _array(tensor: Tensor) -> NDArray[np.float32]:
    return tensor.detach().cpu().numpy()
