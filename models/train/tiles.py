"""From a flat grid to the model's input.

src/recognize/network/tiles.rs does the same, to the number.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from common import CELL, MARGIN, Array

TILE = 48
# Where the first tile starts in a flat grid.
ORIGIN = MARGIN - (TILE - CELL) // 2


def measure(flat: Array) -> tuple[Array, float]:
    """The brightness of each cell's paper, and the contrast of the page's ink."""
    grid = flat[MARGIN:-MARGIN, MARGIN:-MARGIN].reshape(9, CELL, 9, CELL).swapaxes(1, 2)
    cells = grid.reshape(81, CELL, CELL)
    paper = np.sort(cells.reshape(81, -1), kind="stable")[:, CELL * CELL * 3 // 5]
    paper = paper.astype(np.float32)
    darkest = cells[:, 8:-8, 8:-8].min(axis=(1, 2))
    return paper, max(float(np.sort(darkness(darkest, paper))[-8]), 0.1)


def darkness(pixels: Array, paper: Array) -> Array:
    """Towards 1 for black ink, 0 for paper, and towards -1 for light on dark."""
    return np.asarray((paper - pixels) / (np.maximum(paper, pixels) + 8), np.float32)


def cut(flats: Array, pages: Array, cells: Array, shifts: Array) -> Array:
    """The pixels of some cells of some pages, each moved by its (x, y)."""
    windows = sliding_window_view(flats, (TILE, TILE), axis=(1, 2))
    top, left = ORIGIN + cells // 9 * CELL + shifts[:, 1], ORIGIN + cells % 9 * CELL + shifts[:, 0]
    return np.asarray(windows[pages, top, left])


def prepare(pixels: Array, paper: Array, contrast: Array) -> Array:
    ink = darkness(pixels, paper[:, None, None]) / contrast[:, None, None]
    return np.asarray(np.clip(ink, -1.5, 1.5), np.float32)


def of_page(flat: Array) -> Array:
    """The 81 tiles of a flat grid."""
    paper, contrast = measure(flat)
    pixels = cut(flat[None], np.zeros(81, int), np.arange(81), np.zeros((81, 2), int))
    return prepare(pixels, paper, np.full(81, contrast, np.float32))


def posed(picture: Array, pose: int) -> Array:
    """Mirrored left to right if `pose` is 4 or more, then turned clockwise `pose` times."""
    return np.rot90(picture[:, ::-1] if pose >= 4 else picture, -pose)
