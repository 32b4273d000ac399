"""The network, what it is asked to learn, and its ONNX form."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from common import Array, Label
from dataset import TURNED, Batch
from tiles import TILE

# Kernel, channels and stride of each convolution: 4.7 million multiply-adds a tile.
LAYERS = [(4, 16, 2), (3, 32, 2), (3, 32, 1), (3, 64, 2), (3, 64, 1), (3, 96, 2)]
# The layer whose 6 by 6 map is searched for notes, wherever in the cell they stand.
NOTES_LAYER = 4
FEATURES = 128

# The scores, as src/recognize/cell.rs reads them.
DIGIT, HAND, HAS_NOTES, NOTES = slice(0, 10), 10, 11, slice(12, 21)
POSE, KIND, HEIGHT, SCREEN = slice(21, 29), slice(29, 34), 34, 35
SCORES = 36


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convolutions, self.norms = nn.ModuleList(), nn.ModuleList()
        before = 1
        for kernel, channels, stride in LAYERS:
            self.convolutions.append(nn.Conv2d(before, channels, kernel, stride, 1, bias=False))
            self.norms.append(nn.BatchNorm2d(channels))
            before = channels
        self.spotter = nn.Conv2d(LAYERS[NOTES_LAYER][1], 9, 1)
        self.hidden = nn.Linear(before * 9, FEATURES, bias=False)
        self.hidden_norm = nn.BatchNorm1d(FEATURES)
        self.head = nn.Linear(FEATURES, SCORES)

    def forward(self, tiles: Tensor) -> Tensor:
        x = tiles[:, None].contiguous(memory_format=torch.channels_last)
        for n, (convolution, norm) in enumerate(zip(self.convolutions, self.norms, strict=True)):
            x = norm(convolution(x)).relu_()
            if n == NOTES_LAYER:
                spotted = self.spotter(x).amax(dim=(2, 3))
        scores: Tensor = self.head(self.hidden_norm(self.hidden(x.flatten(1))).relu_())
        return scores + functional.pad(spotted, (NOTES.start, SCORES - NOTES.stop))


def losses(scores: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """For each tile, the loss on what the cell says, and the loss on everything else."""
    labels, poses = torch.from_numpy(batch.labels).long(), torch.from_numpy(batch.poses)
    upright = poses == 0

    def choice(part: slice, truth: Tensor) -> Tensor:
        return functional.cross_entropy(scores[:, part], truth, ignore_index=-1, reduction="none")

    def binary(part: int | slice, truth: Tensor) -> Tensor:
        bce = functional.binary_cross_entropy_with_logits
        return bce(scores[:, part], truth.float(), reduction="none") * (truth >= 0)

    digit, height = labels[:, Label.DIGIT], labels[:, Label.HEIGHT]
    reading = choice(DIGIT, digit) + 0.8 * binary(HAND, labels[:, Label.HAND])
    reading += 0.5 * binary(HAS_NOTES, labels[:, Label.HAS_NOTES])
    bits = labels[:, Label.NOTES, None] >> torch.arange(9) & 1
    rest = 0.15 * binary(NOTES, bits).sum(1) * (labels[:, Label.NOTES] > 0) * upright
    rest += 0.4 * choice(POSE, poses) * (digit > 0) + 0.4 * choice(KIND, labels[:, Label.KIND])
    tenths = functional.smooth_l1_loss(
        scores[:, HEIGHT], height / 10 - 5.5, reduction="none", beta=0.3
    )
    rest += 0.15 * tenths * (height > 0) * upright
    rest += 0.03 * binary(SCREEN, labels[:, Label.SCREEN])
    return reading * upright, rest


def _folded(weight: Tensor, norm: nn.Module) -> tuple[Array, Array]:
    """The weight and bias of a layer with its batch norm folded in."""
    state = norm.state_dict()
    gain = state["weight"] / (state["running_var"] + 1e-5).sqrt()
    weight = weight.detach() * gain.view(-1, *[1] * (weight.dim() - 1))
    return weight.contiguous().numpy(), (state["bias"] - state["running_mean"] * gain).numpy()


def adjustment(temperatures: Array) -> tuple[Array, Array]:
    """The gain and the offset that turn the scores of training into those of the product."""
    gain, offset = 1 / temperatures, np.zeros(SCORES)
    # Training shows most tiles upright, but a photo may lie any way.
    offset[POSE.start] = -np.log((1 - TURNED) / (TURNED / 7))
    gain[HEIGHT], offset[HEIGHT] = 0.1, 0.55
    return gain, offset


def export(network: Network, temperatures: Array, path: Path) -> None:
    """Writes a graph from one tile to its scores followed by its features."""
    nodes: list[onnx.NodeProto] = []
    constants: list[onnx.TensorProto] = []

    def node(op: str, *inputs: str | Array, **attributes: int | list[int]) -> str:
        name = f"{op.lower()}{len(nodes)}"
        names = [i if isinstance(i, str) else f"{name}.{n}" for n, i in enumerate(inputs)]
        for own, value in zip(names, inputs, strict=True):
            if not isinstance(value, str):
                constants.append(numpy_helper.from_array(value.astype(np.float32), own))
        nodes.append(helper.make_node(op, names, [name], None, None, None, None, **attributes))
        return name

    x, state = "tile", network.state_dict()
    for n, (_, _, stride) in enumerate(LAYERS):
        layer = _folded(state[f"convolutions.{n}.weight"], network.norms[n])
        x = node("Relu", node("Conv", x, *layer, strides=[stride] * 2, pads=[1] * 4))
        if n == NOTES_LAYER:
            spots = node("Conv", x, state["spotter.weight"].numpy(), state["spotter.bias"].numpy())
    spotted = node("ReduceMax", spots, axes=[2, 3], keepdims=0)
    hidden = _folded(network.hidden.weight, network.hidden_norm)
    features = node("Relu", node("Gemm", node("Flatten", x), *hidden, transB=1))
    gain, offset = adjustment(temperatures)
    head = state["head.weight"].numpy() * gain[:, None], state["head.bias"].numpy() * gain + offset
    scores = node("Gemm", features, *head, transB=1)
    spread = np.eye(SCORES)[NOTES] * gain
    output = node("Concat", node("Add", scores, node("MatMul", spotted, spread)), features, axis=1)

    real = onnx.TensorProto.FLOAT
    inputs = [helper.make_tensor_value_info("tile", real, [1, 1, TILE, TILE])]
    outputs = [helper.make_tensor_value_info(output, real, [1, SCORES + FEATURES])]
    graph = helper.make_graph(nodes, "cell", inputs, outputs, constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    onnx.checker.check_model(model)
    onnx.save(model, path)
