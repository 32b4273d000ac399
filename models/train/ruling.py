"""The lines and shading of a grid."""

import numpy as np

from common import Rng, chance, pick
from ink import Canvas, Tone
from strokes import smooth


def shade(canvas: Canvas, rng: Rng, paper: float, screen: bool) -> None:
    """Tints some boxes, a row and a column, or scattered cells."""
    tone = paper * rng.uniform(0.62, 0.96)
    rows, columns = np.divmod(np.arange(81), 9)
    patterns = [
        (rows // 3 + columns // 3) % 2 == rng.integers(2),
        (rows == rng.integers(9)) | (columns == rng.integers(9)),
        rng.random(81) < rng.uniform(0.05, 0.5),
    ]
    dots = 0.0 if screen or chance(rng, 0.6) else rng.uniform(0.1, 0.6) * (paper - tone)
    wave = np.sin(np.arange(len(canvas.pixels)) * rng.uniform(1.0, 2.6))
    halftone = (tone + dots * np.outer(wave, wave)).astype(np.float32)
    for cell in np.flatnonzero(pick(rng, patterns)):
        row, column = divmod(int(cell), 9)
        down = slice(int(canvas.to_pixels(row)), int(canvas.to_pixels(row + 1)))
        across = slice(int(canvas.to_pixels(column)), int(canvas.to_pixels(column + 1)))
        canvas.pixels[down, across] = halftone[down, across]


def line(canvas: Canvas, upright: bool, at: float, width: float, tone: Tone) -> None:
    near, far, start, end = at - width / 2, at + width / 2, -width / 2, 9 + width / 2
    canvas.box(*((near, start, far, end) if upright else (start, near, end, far)), tone)


def rule(canvas: Canvas, rng: Rng, paper: float, ink: float) -> None:
    """Draws the twenty lines, in one of the styles of newspapers and apps."""
    thin = rng.uniform(0.012, 0.05) if chance(rng, 0.85) else rng.uniform(0.05, 0.09)
    heavy = min(thin * rng.uniform(1, 3.5) + rng.uniform(0, 0.03), 0.16)
    outer = pick(rng, [heavy, heavy, heavy, min(heavy * 1.7, 0.22), thin, 0])
    thin_tone = ink + (paper - ink) * pick(rng, [0, 0, 0, 0.3, 0.6, 0.8, 0.9])
    heavy_tone = ink + (paper - ink) * pick(rng, [0, 0, 0, 0, 0.3, 0.6])
    if chance(rng, 0.06):
        thin_tone = heavy_tone = 1.0
    bare = canvas.pixels.copy()
    for upright in (True, False):
        for at in (1, 2, 4, 5, 7, 8):
            line(canvas, upright, at, thin, thin_tone)
    if chance(rng, 0.12):
        period = pick(rng, [rng.uniform(0.07, 0.25), 1.0]) * canvas.cell
        gaps = ((np.arange(len(bare)) - canvas.margin) / period + 0.15) % 1 < 0.3
        broken = (gaps[:, None] ^ gaps[None, :]) if period < canvas.cell else np.outer(gaps, gaps)
        canvas.pixels[broken] = bare[broken]
    apart = chance(rng, 0.08)
    for upright in (True, False):
        for at in (0, 3, 6, 9):
            width = outer if at in (0, 9) else heavy
            line(canvas, upright, at, 0.14 + 2 * thin if apart else width, heavy_tone)
    for upright in (True, False) if apart else ():
        for at in (0, 3, 6, 9):
            line(canvas, upright, at, 0.14, paper)


def rule_by_hand(canvas: Canvas, rng: Rng, ink: float) -> None:
    width, wobble = rng.uniform(0.02, 0.05), rng.uniform(0.005, 0.045)
    for order in (1, -1):
        for at in range(10):
            points = np.stack([np.linspace(-0.1, 9.1, 5), at + rng.normal(0, wobble, 5)], axis=1)
            canvas.curve(smooth(points[:, ::order]), width * (1 if at % 3 else 1.8), ink)


def cage(canvas: Canvas, rng: Rng, cages: list[int], tone: float, width: float) -> None:
    """Draws a killer's dashed outlines, just inside the cells of each cage."""
    inset, period = rng.uniform(0.05, 0.13), rng.uniform(0.06, 0.2)
    outlines = Canvas(np.zeros(canvas.pixels.shape[:2], np.float32), canvas.cell, canvas.margin)
    for cell, own in enumerate(cages):
        row, column = divmod(cell, 9)
        sides = [(row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column)]
        shut = [not (0 <= r < 9 and 0 <= c < 9 and cages[r * 9 + c] == own) for r, c in sides]
        left, top = column + inset * shut[0], row + inset * shut[1]
        right, bottom = column + 1 - inset * shut[2], row + 1 - inset * shut[3]
        edges = [
            (left, top, left + width, bottom),
            (left, top, right, top + width),
            (right - width, top, right, bottom),
            (left, bottom - width, right, bottom),
        ]
        for edge, drawn in zip(edges, shut, strict=True):
            if drawn:
                outlines.box(*edge, 1.0)
    steps = np.arange(max(canvas.pixels.shape)) / (period * canvas.cell)
    height, breadth = outlines.pixels.shape
    alpha = outlines.pixels * ((steps[:height, None] + steps[None, :breadth]) % 1 < 0.6)
    canvas.pixels += (tone - canvas.pixels) * (
        alpha if canvas.pixels.ndim == 2 else alpha[..., None]
    )


def random_cages(rng: Rng) -> list[int]:
    """Each cell's cage, named by its first cell."""
    cages = list(range(81))
    for cell in range(1, 81):
        before = [cell - 9] * (cell >= 9) + [cell - 1] * (cell % 9 > 0)
        joined = cages[pick(rng, before)]
        if chance(rng, 0.75) and cages.count(joined) < 4:
            cages[cell] = joined
    return cages
