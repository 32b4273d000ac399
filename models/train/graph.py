"""Writes a trained network as an ONNX graph, in the form that tract runs fastest."""

from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper
from torch import Tensor, nn

from common import Array

# Tiles go in this many at a time, along the last axis, as src/recognize/network packs them.
# That is a fifth faster than one at a time; along the usual first axis it would be slower.
BATCH = 4

Layer = tuple[Array, Array]


def folded(weight: Tensor, norm: nn.Module) -> Layer:
    """The weight and bias of a layer with its batch norm folded in."""
    state = norm.state_dict()
    gain = state["weight"] / (state["running_var"] + 1e-5).sqrt()
    weight = weight.detach() * gain.view(-1, *[1] * (weight.dim() - 1))
    return weight.contiguous().numpy(), (state["bias"] - state["running_mean"] * gain).numpy()


class Graph:
    """Each method adds nodes, and returns the name of the last."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def node(self, op: str, *inputs: str | Array, **attributes: int | list[int]) -> str:
        name = f"{op.lower()}{len(self.nodes)}"
        names = [i if isinstance(i, str) else f"{name}.{n}" for n, i in enumerate(inputs)]
        for own, value in zip(names, inputs, strict=True):
            if not isinstance(value, str):
                kind = np.float32 if value.dtype.kind == "f" else np.int64
                self.constants.append(numpy_helper.from_array(value.astype(kind), own))
        self.nodes.append(helper.make_node(op, names, [name], None, None, None, None, **attributes))
        return name

    def convolutions(self, convolutions: nn.ModuleList, norms: nn.ModuleList) -> list[str]:
        """The network's trunk, from the tiles. Returns the map after each layer."""
        maps = ["tiles"]
        for convolution, norm in zip(convolutions, norms, strict=True):
            assert isinstance(convolution, nn.Conv2d)
            weight, bias = folded(convolution.weight, norm)
            shape = {"strides": [*convolution.stride, 1], "pads": [1, 1, 0] * 2}
            maps.append(
                self.node("Relu", self.node("Conv", maps[-1], weight[..., None], bias, **shape))
            )
        return maps[1:]

    def reshaped(self, x: str, *shape: int) -> str:
        return self.node("Reshape", x, np.array(shape))

    def dense(self, x: str, weight: Array, bias: Array) -> str:
        """Takes and gives a row for each channel."""
        return self.node("Gemm", weight, x, bias[:, None])

    def save(self, path: Path, tile: tuple[int, int], outputs: list[str], count: int) -> None:
        """The outputs, `count` rows in all, are joined into one."""
        real, output = onnx.TensorProto.FLOAT, self.node("Concat", *outputs, axis=0)
        given = [helper.make_tensor_value_info("tiles", real, [1, 1, *tile, BATCH])]
        returned = [helper.make_tensor_value_info(output, real, [count, BATCH])]
        graph = helper.make_graph(self.nodes, path.stem, given, returned, self.constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
        onnx.checker.check_model(model)
        onnx.save(model, path)
