"""What a player leaves in a cell: entries, notes, and second thoughts."""

import cv2
import numpy as np

from common import Array, Label, Rng, chance, pick
from glyphs import Bank
from ink import Canvas, Hand, ring
from strokes import smooth

CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1)]


def middle(cell: int) -> tuple[float, float]:
    return cell % 9 + 0.5, cell // 9 + 0.5


def label_notes(labels: Array, cell: int, notes: list[int]) -> None:
    labels[cell, Label.HAS_NOTES] = 1
    labels[cell, Label.NOTES] = sum(1 << (digit - 1) for digit in notes)


def some_digits(rng: Rng, count: int) -> list[int]:
    return sorted(int(digit) + 1 for digit in rng.permutation(9)[:count])


class Player:
    """One person with one pen, writing on a canvas and labelling what they write."""

    def __init__(self, rng: Rng, bank: Bank, canvas: Canvas, labels: Array, ink: float) -> None:
        self.rng, self.canvas, self.labels, self.ink = rng, canvas, labels, ink
        self.hand = Hand.random(rng, bank)
        self.opacity = rng.uniform(0.35, 0.7) if chance(rng, 0.33) else rng.uniform(0.7, 1.1)
        self.height = rng.uniform(0.38, 0.82)
        self.scatter = rng.uniform(0.02, 0.13) * self.height
        self.note_height = rng.uniform(0.22, max(0.26, self.height * 0.62))
        self.layout = pick(rng, ["row", "row", "row", "corners", "fixed"])
        self.untidiness = pick(rng, [0.0, 0.0, 0.03, 0.12])

    def put(self, digit: int, x: float, y: float, height: float, strength: float = 1) -> float:
        """Writes a digit, and returns the height that it came out."""
        cover = self.hand.cover(self.rng, digit, height * self.canvas.cell)
        opacity = min(1.0, self.opacity * strength * self.rng.uniform(0.85, 1.15))
        self.canvas.stamp(cover, x, y, self.ink, opacity)
        return float(np.count_nonzero(cover.max(axis=1) > cover.max() / 3) / self.canvas.cell)

    def entry(self, cell: int, digit: int) -> None:
        rng = self.rng
        x, y = middle(cell) + np.clip(rng.normal(0, self.scatter, 2), -0.2, 0.2)
        height = float(np.clip(self.height * rng.normal(1, 0.1), 0.33, 1.0))
        if chance(rng, self.untidiness) and height > 0.45:
            x += rng.uniform(-0.2, 0.2)
        if chance(rng, self.untidiness / 2):
            side = pick(rng, [-1, 1])
            self.cross_out(middle(cell)[0] - 0.2 * side, y, height * 0.8)
            x, height = middle(cell)[0] + 0.22 * side, max(0.44, height * 0.8)
        elif chance(rng, self.untidiness / 2):
            height = min(height, 0.58)
            circle = ring(x, y, rng.uniform(0.38, 0.48), rng.uniform(0.9, 1.15), rng.uniform(0, 6))
            self.canvas.curve(circle + rng.normal(0, 0.006, (32, 2)), 0.035, self.ink, self.opacity)
        elif chance(rng, self.untidiness * 1.5):
            # Notes that were left there when the digit went in.
            for across, down in CORNERS[: rng.integers(1, 3)]:
                place = middle(cell)[0] + 0.33 * across, middle(cell)[1] + 0.31 * down
                self.put(int(rng.integers(1, 10)), *place, min(self.note_height, 0.27))
        elif chance(rng, self.untidiness):
            self.put(digit, x + rng.normal(0, 0.025), y + rng.normal(0, 0.02), height, 0.3)
        height = self.put(digit, x, y, height)
        self.labels[cell, [Label.DIGIT, Label.HAND, Label.HEIGHT]] = digit, 1, height * 100

    def cross_out(self, x: float, y: float, height: float) -> None:
        rng = self.rng
        self.put(int(rng.integers(1, 10)), x, y, height)
        turns = int(rng.integers(5, 12))
        zigzag = np.stack([(-1.0) ** np.arange(turns) * 0.17, np.linspace(-1, 1, turns)], axis=1)
        zigzag[:, 1] *= height / 2
        cross = np.array([[-0.2, -0.3], [0.2, 0.3]])
        lines = [zigzag] if chance(rng, 0.65) else [cross, cross * [-1, 1]]
        for points in lines:
            shaken = points + rng.normal(0, 0.035, points.shape) + (x, y)
            self.canvas.curve(smooth(shaken), 0.04, self.ink, self.opacity)

    def ghost(self, cell: int) -> None:
        """What a rubber leaves of a digit."""
        rng = self.rng
        cover = self.hand.cover(rng, int(rng.integers(1, 10)), self.height * self.canvas.cell)
        cover = cv2.GaussianBlur(cover, (0, 0), rng.uniform(0.5, 1.6))
        x, y = middle(cell) + rng.normal(0, 0.08, 2)
        self.canvas.stamp(cover, x, y, self.ink, self.opacity * rng.uniform(0.06, 0.24))
        smudge = cv2.GaussianBlur(cover, (0, 0), 5)
        self.canvas.stamp(smudge, x, y, self.ink, self.opacity * rng.uniform(0, 0.4))

    def notes(self, cell: int, digits: list[int]) -> None:
        rng = self.rng
        x, y = middle(cell)
        height = self.note_height * rng.uniform(0.9, 1.08)
        if self.layout == "fixed":
            height = min(height, 0.26)
            places = [((d - 1) % 3 * 0.29 - 0.29, (d - 1) // 3 * 0.29 - 0.29) for d in digits]
        elif self.layout == "corners":
            height = min(height, 0.32)
            places = [(across * 0.28, down * 0.27) for across, down in CORNERS[: len(digits)]]
        else:
            height = min(height, {1: 0.38, 2: 0.48}.get(len(digits), 0.32))
            step = height * rng.uniform(0.6, 0.92)
            in_row = min(len(digits), int(0.9 / step))
            spare = 0.9 - in_row * step
            left = -0.45 + step / 2 + spare * pick(rng, [0.1, 0.1, 0.5, 0.9])
            top = -0.43 + height / 2
            if len(digits) <= in_row and chance(rng, 0.25):
                top = pick(rng, [-top, 0.0 if height < 0.24 or len(digits) > 1 else top])
            spots = [divmod(n, in_row) for n in range(len(digits))]
            places = [(left + n * step, top + row * height * 1.1) for row, n in spots]
        for digit, place in zip(digits, places, strict=True):
            across, down = place + rng.normal(0, 0.016, 2)
            self.put(digit, x + across, y + down, height)
        label_notes(self.labels, cell, digits)

    def fill(self, cells: list[int], written: float, noted: float) -> None:
        """Writes entries in a share of the cells, and notes in a share of the rest."""
        rng = self.rng
        ghosts = pick(rng, [0, 0, 0.1, 0.35])
        for cell in cells:
            if chance(rng, ghosts):
                self.ghost(cell)
            if chance(rng, written):
                self.entry(cell, int(rng.integers(1, 10)))
            elif chance(rng, noted):
                self.notes(cell, some_digits(rng, pick(rng, [1, 1, 2, 2, 2, 2, 3, 3, 4, 5])))
            elif chance(rng, self.untidiness):
                self.cross_out(*middle(cell), self.height)
                self.labels[cell, Label.HAS_NOTES] = -1
