"""The network, what it is asked to learn, and its ONNX form."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from common import Array, Label, Rng
from dataset import TURNED, Batch, Pages
from graph import BATCH, Graph, folded
from tiles import TILE

# Kernel, channels and stride of each convolution: 4.7 million multiply-adds a tile.
LAYERS = [(4, 16, 2), (3, 32, 2), (3, 32, 1), (3, 64, 2), (3, 64, 1), (3, 96, 2)]
# The layer whose 6 by 6 map is searched for notes, wherever in the cell they stand.
NOTES_LAYER = 4
FEATURES = 128

# The scores.
DIGIT, HAND, HAS_NOTES, NOTES = slice(0, 10), 10, 11, slice(12, 21)
POSE, KIND, HEIGHT, SCREEN = slice(21, 29), slice(29, 34), 34, 35
SCORES = 36
# Those that src/recognize/network/output.rs is given. The close look reads notes far better.
EXPORTED = np.delete(np.arange(SCORES), NOTES)


def convolution_stack(layers: list[tuple[int, int, int]]) -> tuple[nn.ModuleList, nn.ModuleList]:
    """The convolutions, and the batch norm that follows each."""
    convolutions, norms, before = nn.ModuleList(), nn.ModuleList(), 1
    for kernel, channels, stride in layers:
        convolutions.append(nn.Conv2d(before, channels, kernel, stride, 1, bias=False))
        norms.append(nn.BatchNorm2d(channels))
        before = channels
    return convolutions, norms


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convolutions, self.norms = convolution_stack(LAYERS)
        self.spotter = nn.Conv2d(LAYERS[NOTES_LAYER][1], 9, 1)
        self.hidden = nn.Linear(LAYERS[-1][1] * 9, FEATURES, bias=False)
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

    def matrices(self) -> list[Tensor]:
        return [*self.convolutions.parameters(), self.hidden.weight]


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


class CellCourse:
    def __init__(self, pages: Pages) -> None:
        torch.manual_seed(0)
        self.pages, self.network = pages, Network()

    def lesson(self, rng: Rng, numbers: Array) -> tuple[Tensor, Tensor]:
        batch = self.pages.augmented(rng, numbers)
        reading, rest = losses(self.network(torch.from_numpy(batch.tiles)), batch)
        # A turned tile says nothing of how hard it is upright.
        difficulty = torch.where(torch.from_numpy(batch.poses == 0), reading + rest / 3, torch.nan)
        return reading + rest, difficulty


@torch.no_grad()
def predict(network: Network, pages: Pages) -> Array:
    """The scores of every tile."""
    chunks = np.arange(len(pages.flats) * 81).reshape(-1, 81)
    return np.concatenate([network(torch.from_numpy(pages.plain(c).tiles)) for c in chunks])


def adjustment(temperatures: Array) -> tuple[Array, Array]:
    """The gain and the offset that turn the scores of training into those of the product."""
    gain, offset = 1 / temperatures, np.zeros(SCORES)
    # Training shows most tiles upright, but a photo may lie any way.
    offset[POSE.start] = -np.log((1 - TURNED) / (TURNED / 7))
    gain[HEIGHT], offset[HEIGHT] = 0.1, 0.55
    return gain, offset


def export(network: Network, temperatures: Array, path: Path) -> None:
    """Writes a graph from tiles to their scores followed by their features."""
    graph, state = Graph(), network.state_dict()
    x = graph.reshaped(graph.convolutions(network.convolutions, network.norms)[-1], -1, BATCH)
    features = graph.node(
        "Relu", graph.dense(x, *folded(network.hidden.weight, network.hidden_norm))
    )
    gain, offset = adjustment(temperatures)
    weight = state["head.weight"].numpy() * gain[:, None]
    bias = state["head.bias"].numpy() * gain + offset
    scores = graph.dense(features, weight[EXPORTED], bias[EXPORTED])
    graph.save(path, (TILE, TILE), [scores, features], len(EXPORTED) + FEATURES)
