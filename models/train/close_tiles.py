"""The input of the close look.

src/recognize/cells/close_look.rs prepares it the same way, to the number.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

import tiles
from close_pages import DRAWN_CELL, ClosePage
from common import Array, Label, Rng

CELL = 56
TILE = 64
# Grid lines stay this far from the tile's edge, even under a loose mesh.
INSET = 12
MIN_CONTRAST = 0.06


def prepare(pixels: Array) -> Array:
    """Paper becomes 0, and the tile's own deepest ink 1."""
    inner = pixels[:, INSET:-INSET, INSET:-INSET].reshape(len(pixels), -1)
    ranked = np.sort(inner, kind="stable").astype(np.float32)
    paper = ranked[:, ranked.shape[1] * 3 // 5, None]
    contrast = np.maximum(abs(tiles.darkness(ranked[:, [0, -1]], paper)).max(axis=1), MIN_CONTRAST)
    return tiles.prepare(pixels, paper[:, 0], contrast)


@dataclass
class Batch:
    """Prepared tiles, their labels, and where each digit is noted, in pixels of the tile."""

    tiles: Array
    labels: Array
    spots: Array


@dataclass
class ClosePages:
    """Rendered pages, from which tiles are cut as they are needed."""

    pixels: Array
    labels: Array
    spots: Array

    @staticmethod
    def of(pages: Iterable[ClosePage]) -> "ClosePages":
        columns = zip(*(vars(page).values() for page in pages), strict=True)
        return ClosePages(*map(np.stack, columns))

    @staticmethod
    def load(path: Path) -> "ClosePages":
        return ClosePages(**np.load(path))

    def interest(self) -> Array:
        """How often each tile is worth drawing. Entries matter more than notes."""
        digits = self.labels[..., Label.DIGIT].ravel()
        return np.select([digits > 0, digits == 0], [2.5, 1.0])

    def cut(self, rng: Rng, numbers: Array) -> Batch:
        """Tiles as a mesh that is a little off would cut them."""
        count, (page, cell) = len(numbers), np.divmod(numbers, 81)
        # From the middle of the tile to the middle of the drawn cell, both in their own pixels.
        bend = (np.eye(2) + rng.normal(0, 0.035, (count, 2, 2))) * DRAWN_CELL / CELL
        slip = np.clip(rng.normal(0, 0.045, (count, 2)), -0.13, 0.13) * DRAWN_CELL
        middles = (np.stack([cell % 9, cell // 9], axis=1) + 1) * DRAWN_CELL - 0.5 + slip
        origins = middles - bend.sum(axis=2) * (TILE - 1) / 2
        maps = np.concatenate([bend, origins[..., None]], axis=2)
        how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        pixels = [
            cv2.warpAffine(self.pixels[n], own, (TILE, TILE), flags=how)
            for n, own in zip(page, maps, strict=True)
        ]
        drawn = self.spots[page, cell] * DRAWN_CELL - slip[:, None]
        spots = np.einsum("nij,ndj->ndi", np.linalg.inv(bend), drawn) + TILE / 2
        gain = np.exp(rng.normal(0, 0.12, (count, 1, 1))).astype(np.float32)
        return Batch(prepare(np.stack(pixels)) * gain, self.labels[page, cell], spots)
