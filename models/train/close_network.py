"""The network of the close look, what it is asked to learn, and its ONNX form."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from close_tiles import TILE, Batch, ClosePages
from common import Array, Label, Rng
from graph import BATCH, Graph
from network import convolution_stack

# Kernel, channels and stride of each convolution: 12 million multiply-adds a tile.
LAYERS = [(4, 16, 2), (4, 32, 2), (3, 32, 1), (4, 56, 2), (3, 64, 1), (3, 64, 1), (3, 96, 2)]
# The layer whose map is searched for notes, and the side of that map.
NOTES_LAYER = 5
MAP = 8
# The mean of a map varies little, and the head would learn slowly from it as it is.
POOL_GAIN = 3

# The scores, as src/recognize/cells/close_look.rs reads them.
DIGIT, NOTES = slice(0, 10), slice(10, 19)
SCORES = 19


class CloseNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convolutions, self.norms = convolution_stack(LAYERS)
        self.spotter = nn.Conv2d(LAYERS[NOTES_LAYER][1], 9, 1)
        assert self.spotter.bias is not None
        nn.init.constant_(self.spotter.bias, -5.5)
        self.head = nn.Linear(LAYERS[-1][1], 10)

    def forward(self, tiles: Tensor) -> tuple[Tensor, Tensor]:
        """The scores of the large digit, and the log odds of each note in each place."""
        x = tiles[:, None].contiguous(memory_format=torch.channels_last)
        for n, (convolution, norm) in enumerate(zip(self.convolutions, self.norms, strict=True)):
            x = norm(convolution(x)).relu_()
            if n == NOTES_LAYER:
                spotted = self.spotter(x).flatten(2)
        return self.head(x.mean(dim=(2, 3)) * POOL_GAIN), spotted

    def scores(self, tiles: Tensor) -> Tensor:
        digits, spotted = self(tiles)
        return torch.cat([digits, spotted.logsumexp(dim=2)], dim=1)

    def matrices(self) -> list[Tensor]:
        return list(self.convolutions.parameters())


def nearness(spots: Array) -> Tensor:
    """For each note, a share of 1 for the four places of the map that lie around it."""
    along = np.clip(spots * MAP / TILE - 0.5, 0, MAP - 1)[..., None]
    shares = np.maximum(1 - abs(along - np.arange(MAP)), 0).astype(np.float32)
    return torch.from_numpy(shares[:, :, 1, :, None] * shares[:, :, 0, None, :]).flatten(2)


def losses(network: CloseNetwork, batch: Batch) -> tuple[Tensor, Tensor]:
    """For each tile, the loss on what it says, and the loss on where its notes stand.

    Being told where each note is, the network learns their shapes many times faster.
    """
    labels = torch.from_numpy(batch.labels).long()
    digits, spotted = network(torch.from_numpy(batch.tiles))
    bits = (labels[:, Label.NOTES, None] >> torch.arange(9) & 1).float()
    noted = functional.binary_cross_entropy_with_logits(
        spotted.logsumexp(2), bits, reduction="none"
    )
    reading = functional.cross_entropy(digits, labels[:, Label.DIGIT], reduction="none")
    reading += 0.4 * noted.sum(1) * (labels[:, Label.NOTES] > 0)
    place = -(spotted.log_softmax(2) * nearness(batch.spots)).sum(2)
    return reading, 0.1 * (place * bits).sum(1)


class CloseCourse:
    def __init__(self, pages: ClosePages) -> None:
        torch.manual_seed(0)
        self.pages, self.network = pages, CloseNetwork()

    def lesson(self, rng: Rng, numbers: Array) -> tuple[Tensor, Tensor]:
        reading, place = losses(self.network, self.pages.cut(rng, numbers))
        return reading + place, reading


def export(network: CloseNetwork, temperatures: Array, path: Path) -> None:
    """Writes a graph from tiles to their scores."""
    graph, state = Graph(), {name: x.numpy() for name, x in network.state_dict().items()}
    maps = graph.convolutions(network.convolutions, network.norms)

    last = graph.reshaped(maps[-1], LAYERS[-1][1], -1, BATCH)
    pooled = graph.node("ReduceMean", last, axes=[1], keepdims=0)
    head = state["head.weight"] * POOL_GAIN, state["head.bias"]
    digits = graph.dense(pooled, *(part / temperatures[DIGIT.start] for part in head))

    places = graph.reshaped(maps[NOTES_LAYER], LAYERS[NOTES_LAYER][1], -1)
    spotted = graph.dense(places, state["spotter.weight"].reshape(9, -1), state["spotter.bias"])
    anywhere = graph.node(
        "ReduceLogSumExp", graph.reshaped(spotted, 9, -1, BATCH), axes=[1], keepdims=0
    )
    notes = graph.node("Mul", anywhere, np.array(1 / temperatures[NOTES.start]))
    graph.save(path, (TILE, TILE), [digits, notes], SCORES)
