"""What a black-and-white scan, or far too much light, leaves of a page."""

import cv2
import numpy as np

from camera import noise, to_bytes
from common import UNKNOWN, Array, Kind, Label, Page, Rng, blank_labels, chance, mark_as, pick

# Shares of a cell's ink. With less left, the cell is empty; its digit is past reading; and some
# of its notes may be gone.
TRACE, LEGIBLE, WHOLE = 0.03, 0.4, 0.8
# Even a thin 1 covers this share of the middle of its cell.
LEAST_INK = 0.05
# A cell that is black over more than this has lost its digit in its shading.
BLACKED_OUT = 0.85


def middles(picture: Array, cell: int) -> Array:
    """A row for each cell, of the pixels that are well clear of its lines."""
    margin, inset = (len(picture) - 9 * cell) // 2, cell // 5
    grid = picture[margin:-margin, margin:-margin].reshape(9, cell, 9, cell).swapaxes(1, 2)
    return grid[..., inset:-inset, inset:-inset].reshape(81, -1)


def darkness(pixels: Array, reach: int) -> Array:
    """Against the brightest paper within `reach`, as a scanner's even light would show it."""
    paper = cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return np.asarray(1 - pixels / np.maximum(cv2.blur(paper, (reach, reach)), 1), np.float32)


def in_two_tones(rng: Rng, dark: Array, cut: float, cell: int) -> Array:
    """Ink of 0 or 1 on a raster that lies askew, and then flattened again."""
    side, zoom = len(dark), rng.uniform(26, 60) / cell
    raster = int(side * zoom * 1.45)
    degrees = rng.normal(0, pick(rng, [1, 8]))
    turn: Array = cv2.getRotationMatrix2D((side / 2, side / 2), degrees, zoom)
    turn[:, 2] += (raster - side) / 2
    askew = cv2.warpAffine(dark, turn, (raster, raster), borderMode=cv2.BORDER_REPLICATE)
    grain = noise(rng, raster, raster) * np.float32(rng.uniform(0, 0.1) * rng.random())
    black = (askew + grain > cut).astype(np.float32)
    return cv2.warpAffine(black, turn, (side, side), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)


def relabelled(labels: Array, before: Array, after: Array) -> Array:
    """The labels of what is left, from the ink in the middles of the cells."""
    strokes = before > before.max(axis=1, keepdims=True) / 2
    left = ((after > 0.15) & strokes).sum(axis=1) / np.maximum(strokes.sum(axis=1), 1)
    labels = labels.copy()
    has_digit, has_notes = labels[:, Label.DIGIT] > 0, labels[:, Label.HAS_NOTES] == 1
    labels[has_notes & (left < WHOLE), Label.NOTES] = UNKNOWN
    ink = (after > 0.15).mean(axis=1)
    is_worn = (left < LEGIBLE) | (ink < LEAST_INK)
    is_lost = ((has_digit | has_notes) & is_worn) | (ink > BLACKED_OUT)
    mark_as(labels, np.flatnonzero(is_lost | (labels[:, Label.KIND] == Kind.HIDDEN)), UNKNOWN)
    is_gone = (has_digit | has_notes) & (ink < TRACE * strokes.mean(axis=1))
    labels[is_gone] = blank_labels()[is_gone]
    labels[is_gone, Label.SCREEN] = UNKNOWN
    return labels


def washed_out(rng: Rng, page: Page, cell: int) -> Page:
    """A photographed flat grid, whose cells are `cell` pixels wide, scanned or bleached."""
    # The shorter reach lightens shaded cells too, as a scanner's software may.
    dark = darkness(page.pixels, pick(rng, [cell // 2, cell // 2, 2 * cell]))
    own = middles(darkness(page.pixels, cell // 2), cell)
    dark /= max(float(np.sort(own.max(axis=1))[-14]), 0.05)
    if chance(rng, 0.8):
        ink = in_two_tones(rng, dark, rng.triangular(0.25, 0.5, 0.72), cell)
    else:
        ink = np.clip((dark - rng.uniform(0.2, 0.55)) * np.float32(rng.uniform(1, 2)), 0, 1)
    return Page(to_bytes(1 - ink), relabelled(page.labels, own, middles(ink, cell)))
