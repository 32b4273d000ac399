"""Rebuilds models/sums.onnx, which reads the sum in the corner of a killer's cell."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import calibration
import training
from common import ROOT, WORK, Array, Rng, Split, kept
from graph import BATCH, Graph
from network import convolution_stack
from sum_tiles import ABSENT, HEIGHT, WIDTH, Corners, prepare

CORNERS: dict[Split, int] = {"train": 200_000, "validation": 3_000}
STEPS = 12_000
# Kernel, channels and stride of each convolution: 4.4 million multiply-adds a tile.
LAYERS = [(4, 16, 2), (4, 32, 2), (3, 32, 1), (3, 32, 1), (3, 32, 1)]
STRIDE = 4
# The scores, as src/recognize/kinds/sums.rs reads them: the log odds, against there being none,
# of each digit as the tens, of each as the units, and of an operator.
SCORES = 21


class SumNetwork(nn.Module):
    """At each place it says which digit stands there, and whether as the tens or the units."""

    def __init__(self) -> None:
        super().__init__()
        self.convolutions, self.norms = convolution_stack(LAYERS)
        self.digits, self.slots = nn.Linear(LAYERS[-1][1], 10), nn.Linear(LAYERS[-1][1], 3)
        nn.init.constant_(self.slots.bias, -6)

    def head(self) -> tuple[Tensor, Tensor]:
        """The weight and bias of the scores. Tens and units share the shapes of their digits."""

        def joined(digits: Tensor, slots: Tensor) -> Tensor:
            return torch.cat([digits + slots[0], digits + slots[1], slots[2:]])

        weight = joined(self.digits.weight, self.slots.weight)
        return 2 * weight, joined(self.digits.bias, self.slots.bias)

    def forward(self, tiles: Tensor) -> Tensor:
        """For each tile, the scores at each place."""
        x = tiles[:, None].contiguous(memory_format=torch.channels_last)
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            x = norm(convolution(x)).relu_()
        return functional.linear(x.permute(0, 2, 3, 1).flatten(1, 2), *self.head())

    def matrices(self) -> list[Tensor]:
        return list(self.convolutions.parameters())


def choices(scores: Tensor) -> Tensor:
    """For the tens and the units, the scores of the ten digits and of there being none."""
    return functional.pad(scores[:, :20].reshape(-1, 2, 10), (0, 1))


class SumCourse:
    def __init__(self, corners: Corners) -> None:
        torch.manual_seed(0)
        self.corners, self.network = corners, SumNetwork()

    def lesson(self, rng: Rng, numbers: Array) -> tuple[Tensor, Tensor]:
        batch = self.corners.cut(rng, numbers)
        labels, spotted = torch.from_numpy(batch.labels), self.network(torch.tensor(batch.pixels))
        scores = spotted.logsumexp(1)
        reading = functional.cross_entropy(choices(scores).mT, labels[:, :2], reduction="none")
        signed = functional.binary_cross_entropy_with_logits(
            scores[:, 20], labels[:, 2].float(), reduction="none"
        )
        # Being told where each mark stands, the network learns their shapes much faster.
        columns, rows = WIDTH // STRIDE, HEIGHT // STRIDE
        x, y = np.clip(batch.spots // STRIDE, 0, [columns - 1, rows - 1]).astype(int).T
        rows_of_marks = labels * torch.tensor([1, 1, 0]) % ABSENT + torch.tensor([0, 10, 20])
        tiles = torch.arange(len(labels))[:, None]
        there = spotted[tiles, torch.from_numpy(y * columns + x).T, rows_of_marks]
        is_marked = labels != torch.tensor([ABSENT, ABSENT, 0])
        place = ((scores[tiles, rows_of_marks] - there) * is_marked).sum(1)
        return reading.sum(1) + signed + 0.15 * place, reading.sum(1)


def corners_of(split: Split) -> Corners:
    return Corners(
        **np.load(kept(f"sums-{split}", lambda: Corners.rendered(split, CORNERS[split])))
    )


@torch.no_grad()
def finish(network: SumNetwork) -> None:
    """Calibrates the network, and writes it with the fixture that a test holds the product to."""
    rng, corners = np.random.default_rng(0), corners_of("validation")
    batches = (corners.cut(rng, some) for some in np.split(np.arange(len(corners.labels)), 30))
    scores = torch.cat([network(torch.tensor(batch.pixels)).logsumexp(1) for batch in batches])
    digits, labels = choices(scores).numpy(), corners.labels
    right, has_sum = (digits.argmax(2) == labels[:, :2]).all(1), labels[:, 1] != ABSENT
    signs = (scores[:, 20].numpy() > 0) == labels[:, 2]
    results = {"sums": right[has_sum], "no sum": right[~has_sum]}
    results |= {"operators": signs[labels[:, 2] == 1], "no operator": signs[labels[:, 2] == 0]}
    temperature = calibration.temperature(digits.reshape(-1, 11), labels[:, :2].ravel())
    print(calibration.summary(results), f"temperature {temperature:.2f}")

    graph = Graph()
    last = graph.convolutions(network.convolutions, network.norms)[-1]
    weight, bias = (part.numpy() for part in network.head())
    spotted = graph.dense(graph.reshaped(last, LAYERS[-1][1], -1), weight, bias)
    places = graph.reshaped(spotted, SCORES, -1, BATCH)
    anywhere = graph.node("ReduceLogSumExp", places, axes=[1], keepdims=0)
    calibrated = graph.node("Mul", anywhere, np.array(1 / temperature))
    graph.save(ROOT / "models" / "sums.onnx", (HEIGHT, WIDTH), [calibrated], SCORES)

    picture = np.asarray(cv2.imread(str(ROOT / "models" / "fixture.png"), cv2.IMREAD_GRAYSCALE))
    tiles = np.stack([picture[at : at + HEIGHT, at : at + WIDTH] for at in range(0, 280, 40)])
    fixture = network(torch.from_numpy(prepare(tiles))).logsumexp(1).numpy() / temperature
    np.savetxt(ROOT / "models" / "sums-fixture.txt", fixture, "%.3f")


def main() -> None:
    training.use_one_thread()
    WORK.mkdir(exist_ok=True)
    course, steps = SumCourse(corners_of("train")), np.arange(STEPS)
    paces = 2 * np.minimum((steps + 1) / 30, 1.002 - steps / STEPS)
    training.train(course, np.ones(CORNERS["train"]), paces, WORK / "sums-checkpoint.pt")
    finish(course.network)


if __name__ == "__main__":
    main()
