"""The training loop."""

import time
from pathlib import Path
from typing import Any, Protocol

import cv2
import numpy as np
import torch
from torch import Tensor

from common import Array, Rng

BATCH = 192
# Tiles are drawn, and the state is saved, this many steps at a time.
ROUND = 200


def use_one_thread() -> None:
    """So that the sums come out the same however many cores there are."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


class Course(Protocol):
    """A network, and the tiles that it learns from."""

    network: Any

    def lesson(self, rng: Rng, numbers: Array) -> tuple[Tensor, Tensor]:
        """The loss on each of these tiles, and how hard it was, or NaN if that is not known."""


class Muon:
    """Momentum with orthogonalised updates, after Keller Jordan et al.

    PyTorch's own takes no convolutions, and works in a number format that is slow on a CPU.
    """

    def __init__(self, weights: list[Tensor]) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(weight) for weight in weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, momentum in zip(self.weights, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 0.1)
            update = weight.grad.lerp(momentum, 0.9).reshape(len(weight), -1)
            update /= update.norm() + 1e-12
            for _ in range(4):
                gram = update @ update.T
                polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
                update = torch.addmm(update, polynomial, update, beta=3.4445)
            # Batch norm follows each of these layers, so only a weight's direction matters.
            weight.sub_(update.view(weight.shape), alpha=rate)
            weight.mul_(len(weight) ** 0.5 / weight.norm())


def gentle_paces(count: int) -> Array:
    """For a network that is trained already, and should not forget what it knows."""
    steps = np.arange(count)
    return np.asarray(0.25 * np.minimum((steps + 1) / 300, 1.005 - steps / count))


def train(course: Course, interest: Array, paces: Array, checkpoint: Path) -> None:
    """Takes a step at each of the paces, but for those that the checkpoint has behind it.

    `interest` says how often to draw each tile. Pages may be added between calls.
    """
    network = course.network.train().to(memory_format=torch.channels_last)
    matrices = network.matrices()
    others = [p for p in network.parameters() if all(p is not m for m in matrices)]
    muon, adam = Muon(matrices), torch.optim.AdamW(others, weight_decay=0.01, fused=True)
    # The loss that each tile had when last seen. Easy tiles come up less often.
    difficulty, done = torch.full((len(interest),), 0.25), 0
    if checkpoint.exists():
        weights, muon.momenta, adam_state, known, done = torch.load(checkpoint)
        difficulty[: len(known)] = known[: len(difficulty)]
        network.load_state_dict(weights)
        adam.load_state_dict(adam_state)

    for first in range(done, len(paces), ROUND):
        rng = np.random.default_rng(first)
        odds = np.cumsum(interest * (0.1 + np.minimum(difficulty.numpy(), 0.4)))
        drawn = np.searchsorted(odds, rng.random((ROUND, BATCH)) * odds[-1])
        total = 0.0
        for step, numbers in enumerate(drawn, first):
            losses, hardness = course.lesson(rng, numbers)
            network.zero_grad()
            losses.mean().backward()  # type: ignore[no-untyped-call]
            pace = float(paces[step])
            adam.param_groups[0]["lr"] = 0.004 * pace
            adam.step()
            muon.step(0.009 * pace)
            difficulty[numbers] = hardness.detach().where(~hardness.isnan(), difficulty[numbers])
            total += losses.mean().item() / ROUND
        state = network.state_dict(), muon.momenta, adam.state_dict(), difficulty, first + ROUND
        torch.save(state, checkpoint)
        minutes = time.process_time() / 60
        print(f"step {first + ROUND}: loss {total:.3f}, {minutes:.1f} min", flush=True)
    network.eval()
