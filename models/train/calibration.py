"""Makes the model's probabilities honest, and measures it, on pages that it never saw."""

import numpy as np
import torch
from torch.nn import functional

from common import Array, Label
from network import DIGIT, HAND, HAS_NOTES, KIND, NOTES, SCORES

CANDIDATES = np.linspace(0.5, 2, 31)


def note_bits(labels: Array) -> Array:
    return np.asarray(labels[:, Label.NOTES, None] >> np.arange(9) & 1)


def temperatures(scores: Array, labels: Array) -> Array:
    """For each score, the divisor under which the labels are likeliest."""

    def best(logits: Array, truth: Array) -> float:
        known = truth >= 0
        given, wanted = torch.from_numpy(logits[known]), torch.from_numpy(truth[known])
        if logits.ndim == 1:
            given = torch.stack([torch.zeros_like(given), given], dim=1)
        costs = [functional.cross_entropy(given / t, wanted.long()) for t in CANDIDATES]
        return float(CANDIDATES[np.argmin(costs)])

    found, noted = np.ones(SCORES), labels[:, Label.NOTES] > 0
    found[DIGIT] = best(scores[:, DIGIT], labels[:, Label.DIGIT])
    found[HAND] = best(scores[:, HAND], labels[:, Label.HAND])
    found[HAS_NOTES] = best(scores[:, HAS_NOTES], labels[:, Label.HAS_NOTES])
    found[KIND] = best(scores[:, KIND], labels[:, Label.KIND])
    found[NOTES] = best(scores[noted, NOTES].ravel(), note_bits(labels[noted]).ravel())
    return found


def summary(scores: Array, labels: Array) -> str:
    """How often a single look at a tile is right."""
    digit, hand, has_notes = (labels[:, n] for n in (Label.DIGIT, Label.HAND, Label.HAS_NOTES))
    digit_right = scores[:, DIGIT].argmax(axis=1) == digit
    notes_right = ((scores[:, NOTES] > 0) == note_bits(labels)).all(axis=1)
    results = {
        "blank": digit_right[digit == 0],
        "print": digit_right[hand == 0],
        "handwriting": digit_right[hand == 1],
        "either": digit_right[(digit > 0) & (hand < 0)],
        "print or hand": ((scores[:, HAND] > 0) == hand)[hand >= 0],
        "has notes": ((scores[:, HAS_NOTES] > 0) == has_notes)[(has_notes >= 0) & (digit == 0)],
        "all notes of a cell": notes_right[labels[:, Label.NOTES] > 0],
    }
    return ", ".join(f"{name} {r.mean():.2%} of {len(r)}" for name, r in results.items() if len(r))
