"""Makes a model's probabilities honest, and measures it, on pages that it never saw."""

import numpy as np
import torch
from torch.nn import functional

from common import Array, Label

CANDIDATES = np.linspace(0.5, 2, 31)


def note_bits(labels: Array) -> Array:
    return np.asarray(labels[:, Label.NOTES, None] >> np.arange(9) & 1)


def temperature(logits: Array, truth: Array) -> float:
    """The divisor under which the labels that are known are likeliest."""
    known = truth >= 0
    given, wanted = torch.from_numpy(logits[known]), torch.from_numpy(truth[known])
    if logits.ndim == 1:
        given = torch.stack([torch.zeros_like(given), given], dim=1)
    costs = [functional.cross_entropy(given / t, wanted.long()) for t in CANDIDATES]
    return float(CANDIDATES[np.argmin(costs)])


def summary(results: dict[str, Array]) -> str:
    """How often each kind of answer is right."""
    return ", ".join(f"{name} {r.mean():.2%} of {len(r)}" for name, r in results.items() if len(r))
