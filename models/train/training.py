"""The training loop."""

import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from common import Array
from dataset import Pages
from network import Network, losses

BATCH = 192
# Tiles are drawn, and the state is saved, this many steps at a time.
ROUND = 200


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


def train(pages: Pages, interest: Array, paces: Array, checkpoint: Path) -> Network:
    """Takes a step at each of the paces, but for those that the checkpoint has behind it.

    `interest` says how often to draw each tile. Pages may be added between calls.
    """
    torch.manual_seed(0)
    network = Network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    matrices = [*network.convolutions.parameters(), network.hidden.weight]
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
        total = torch.zeros(2)
        for step, numbers in enumerate(drawn, first):
            batch = pages.augmented(rng, numbers)
            reading, rest = losses(network(torch.from_numpy(batch.tiles)), batch)
            network.zero_grad()
            (reading + rest).mean().backward()  # type: ignore[no-untyped-call]
            pace = float(paces[step])
            adam.param_groups[0]["lr"] = 0.004 * pace
            adam.step()
            muon.step(0.009 * pace)
            upright = batch.poses == 0
            difficulty[numbers[upright]] = (reading + rest / 3).detach()[upright]
            total += torch.stack([reading.mean(), rest.mean()]).detach() / ROUND
        state = network.state_dict(), muon.momenta, adam.state_dict(), difficulty, first + ROUND
        torch.save(state, checkpoint)
        minutes = time.process_time() / 60
        print(f"step {first + ROUND}: losses {total.numpy()}, {minutes:.1f} min", flush=True)
    trained: Network = network.eval()
    return trained


@torch.no_grad()
def predict(network: Network, pages: Pages) -> Array:
    """The scores of every tile."""
    chunks = np.arange(len(pages.flats) * 81).reshape(-1, 81)
    return np.concatenate([network(torch.from_numpy(pages.plain(c).tiles)) for c in chunks])
