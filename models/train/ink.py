"""A canvas ruled into cells, and the type and pens that write on it."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from common import Array, Rng, chance, pick
from glyphs import Bank, Face, Writer

# The share of pages written from each source of handwriting.
SOURCES = {"swiss": 0.34, "mnist": 0.38, "strokes": 0.23, "fonts": 0.05}

# A grey from 0 (black) to 1, or such a value for each channel.
Tone = float | Array


@dataclass
class Canvas:
    """Brightness from 0 to 1. Places are in cells, from the corner of r1c1."""

    pixels: Array
    cell: float
    margin: float

    def to_pixels(self, place: float) -> float:
        return self.margin + place * self.cell

    def stamp(self, cover: Array, x: float, y: float, tone: Tone, opacity: float = 1) -> None:
        """Lays ink through `cover`, which runs from 0 to 255 and is centred on the place."""
        height, width = cover.shape
        left, top = round(self.to_pixels(x) - width / 2), round(self.to_pixels(y) - height / 2)
        cover = cover[max(-top, 0) :, max(-left, 0) :]
        top, left = max(top, 0), max(left, 0)
        target = self.pixels[top : top + cover.shape[0], left : left + cover.shape[1]]
        alpha = cover[: target.shape[0], : target.shape[1]] * np.float32(opacity / 255)
        target += (tone - target) * (alpha if target.ndim == 2 else alpha[..., None])

    def box(self, left: float, top: float, right: float, bottom: float, tone: Tone) -> None:
        """Fills a rectangle, with soft edges where it covers part of a pixel."""
        x0, y0, x1, y1 = (max(self.to_pixels(p), 0) for p in (left, top, right, bottom))
        target = self.pixels[int(y0) : int(y1) + 1, int(x0) : int(x1) + 1]
        rows, columns = np.arange(target.shape[0]) + int(y0), np.arange(target.shape[1]) + int(x0)
        down = np.minimum(rows + 1, y1) - np.maximum(rows, y0)
        across = np.minimum(columns + 1, x1) - np.maximum(columns, x0)
        alpha = np.outer(down, across).astype(np.float32)
        target += (tone - target) * (alpha if target.ndim == 2 else alpha[..., None])

    def curve(self, points: Array, width: float, tone: Tone, opacity: float = 1) -> None:
        """Draws a line through the points."""
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        size = ((np.ptp(points, axis=0) + 2 * width) * self.cell).astype(int) + 4
        cover = np.zeros(size[::-1] * 2, np.uint8)
        fixed = (((points - middle) * self.cell * 2 + size) * 16).astype(np.int32)
        thickness = max(1, round(width * self.cell * 2) - 1)
        cv2.polylines(cover, [fixed], False, (255,), thickness, cv2.LINE_AA, 4)
        self.stamp(shrunk(cover, size[0], size[1]), middle[0], middle[1], tone, opacity)


def shrunk(cover: Array, width: float, height: float) -> Array:
    size = (max(1, round(width)), max(1, round(height)))
    how = cv2.INTER_AREA if size[1] < cover.shape[0] * 0.7 else cv2.INTER_LINEAR
    return cv2.resize(cover, size, interpolation=how)


def ring(x: float, y: float, radius: float, turns: float = 1, start: float = 0) -> Array:
    angles = start + np.linspace(0, 2 * np.pi * turns, 32)
    return np.stack([x + radius * np.cos(angles), y + radius * np.sin(angles)], axis=1)


class Type:
    """A face at one size and weight."""

    def __init__(
        self, face: Face, height: float, cell: float, stretch: float = 1, spread: float = 0
    ) -> None:
        self.face, self.height, self.stretch, self.spread = face, height, stretch, spread
        self.scale = height * cell / (face.ink_height * 96)
        self.cut: dict[str, Array] = {}

    def cover(self, text: str) -> Array:
        if text not in self.cut:
            glyph = np.hstack([self.face.glyphs[character] for character in text])
            if self.spread:
                bold = cv2.dilate(glyph, np.ones((3, 3), np.uint8))
                glyph = cv2.addWeighted(glyph, 1 - self.spread, bold, self.spread, 0)
            width = glyph.shape[1] * self.scale * self.stretch
            self.cut[text] = shrunk(glyph, width, 96 * self.scale)
        return self.cut[text]


@cache
def _tremors() -> Array:
    """Smooth random displacements of a glyph's square, in pixels."""
    coarse = np.random.default_rng(0).normal(size=(512, 4, 4, 2)).astype(np.float32)
    return np.stack([cv2.resize(c, (80, 80), interpolation=cv2.INTER_CUBIC) for c in coarse])


@cache
def _grain() -> Array:
    noise = np.random.default_rng(1).normal(size=(256, 256)).astype(np.float32)
    grain = cv2.GaussianBlur(noise, (0, 0), 1.0) * 3 + cv2.GaussianBlur(noise, (0, 0), 7) * 22
    return np.asarray(np.clip(0.4 + grain * 0.35, 0, 1), np.float32)


_LATTICE = np.stack(np.meshgrid(np.arange(80), np.arange(80)), axis=-1).astype(np.float32) - 40


@dataclass
class Hand:
    """A writer with a pen."""

    writer: Writer
    slant: float
    stretch: float
    thickening: int
    grain: float

    @staticmethod
    def random(rng: Rng, bank: Bank) -> "Hand":
        weights = np.array([SOURCES[source] for source in bank.writers])
        source = str(rng.choice(list(bank.writers), p=weights / weights.sum()))
        thickening = pick(rng, [1, 1, 1, 2] if source in ("mnist", "fonts") else [1, 2, 2, 3, 4])
        slant, stretch = rng.normal(0.02, 0.1), rng.uniform(0.75, 1.2)
        grain = pick(rng, [0.0, 0.2, 0.4, 0.65])
        return Hand(pick(rng, bank.writers[source]), slant, stretch, thickening, grain)

    def cover(self, rng: Rng, digit: int, height: float) -> Array:
        """The digit, `height` pixels high, never twice the same."""
        glyphs = self.writer[digit]
        glyph = glyphs[rng.integers(len(glyphs))]
        # A pen is no finer for writing small.
        thickening = self.thickening + (height < 20)
        if thickening > 1:
            glyph = cv2.dilate(glyph, np.ones((thickening, thickening), np.uint8))
        turn, lean, squeeze = rng.normal(0, 0.07, 3)
        matrix = np.array([[1 / self.stretch + squeeze, self.slant + lean + turn], [-turn, 1]])
        tremor = _tremors()[rng.integers(512)] * np.float32(rng.uniform(0.3, 1.7))
        places = cv2.transform(_LATTICE, np.hstack([matrix, [[32], [32]]])) + tremor
        glyph = cv2.remap(glyph, places[..., 0], places[..., 1], cv2.INTER_LINEAR)
        if self.grain and chance(rng, 0.9):
            x, y = rng.integers(176, size=2)
            glyph = glyph * (1 - np.float32(self.grain) * _grain()[y : y + 80, x : x + 80])
        return shrunk(glyph, height * 80 / 46, height * 80 / 46)
