"""The top left corner of a killer's cell, with or without a sum, as the product cuts it."""

from dataclasses import dataclass

import cv2
import numpy as np

import camera
from common import Array, Rng, Split, chance, pick
from glyphs import Bank, bank
from ink import Canvas, Hand, Type
from tiles import darkness

# As in src/recognize/kinds/sums.rs: pixels to a cell, the tile, and what it has beyond the cell.
CELL, WIDTH, HEIGHT, BEYOND = 64, 48, 40, 5
# Paper and ink are measured this far into the tile, clear of the grid's lines.
INSET = 10
MIN_CONTRAST = 0.15
# Corners are kept this much larger on every side, so that they can be cut as a loose mesh would.
SLACK = 3
# They are drawn this much finer.
FINE = 1.5
# The label of a digit that is not there.
ABSENT = 10


@dataclass
class Corners:
    """Pictures of corners, and what they hold."""

    pixels: Array
    # The tens, the units, and whether an operator follows them.
    labels: Array
    # Where each of those three stands, in pixels.
    spots: Array

    @staticmethod
    def rendered(split: Split, count: int) -> "Corners":
        rng, glyphs = np.random.default_rng([7, count]), bank(split)
        made = [corner(rng, glyphs) for _ in range(count)]
        return Corners(*(np.stack(part) for part in zip(*made, strict=True)))

    def cut(self, rng: Rng, numbers: Array) -> "Corners":
        """These corners as tiles, all moved a little."""
        x, y = rng.integers(2 * SLACK + 1, size=2)
        tiles = prepare(self.pixels[numbers, y : y + HEIGHT, x : x + WIDTH])
        return Corners(tiles, self.labels[numbers], self.spots[numbers] - (x, y))


def prepare(pixels: Array) -> Array:
    """Paper becomes 0, and the tile's own deepest ink 1."""
    inner = np.sort(pixels[:, INSET:, INSET:].reshape(len(pixels), -1), axis=1, kind="stable")
    paper = inner[:, inner.shape[1] * 3 // 5, None, None].astype(np.float32)
    contrast = np.maximum(darkness(inner[:, :1, None].astype(np.float32), paper), MIN_CONTRAST)
    return np.clip(darkness(pixels.astype(np.float32), paper) / contrast, -1.5, 1.5)


def outline(rng: Rng, canvas: Canvas, inset: float, is_first: bool, ink: float) -> None:
    """A cage's dashes. Its first cell has them along both sides."""
    width, period = rng.uniform(0.01, 0.04), rng.uniform(0.04, 0.22) * canvas.cell
    duty = pick(rng, [0.4, 0.5, 0.6, 0.7, 0.7, 1.0])
    top, left = (is_first or chance(rng, 0.5) for _ in range(2))
    lines = Canvas(np.zeros_like(canvas.pixels), canvas.cell, canvas.margin)
    for upright, is_shut, other in ((False, top, left), (True, left, top)):
        start, end = (inset if other else -1), (1 if is_shut else inset)
        for at in (inset, -inset) if is_shut else (inset,):
            near, far = at - width / 2, at + width / 2
            if start < end and (is_shut or chance(rng, 0.8)):
                x0, y0, x1, y1 = (near, start, far, end) if upright else (start, near, end, far)
                lines.box(x0, y0, x1, y1, 1.0)
    height, breadth = lines.pixels.shape
    along = (np.arange(height)[:, None] + np.arange(breadth)) / period + rng.random()
    tone = ink + (0.9 - ink) * pick(rng, [0, 0, 0, 0.3, 0.6])
    canvas.pixels += (tone - canvas.pixels) * lines.pixels * (along % 1 < duty)


def operator(rng: Rng, canvas: Canvas, x: float, y: float, height: float, ink: float) -> None:
    """One of KenKen's signs."""
    bar, stem, slash = np.array([[[-1, 0], [1, 0]], [[0, -1], [0, 1]], [[-1, 1], [1, -1]]])
    dots = [stem * 0.1 + [0, 0.8], stem * 0.1 - [0, 0.8]]
    for stroke in pick(rng, [[bar, stem], [slash * 0.8, slash * [0.8, -0.8]], [bar, *dots]]):
        canvas.curve(stroke * height * 0.33 + (x, y), height * 0.12, ink)


def played(rng: Rng, glyphs: Bank, canvas: Canvas, taken: tuple[float, float], ink: float) -> None:
    """A large digit or notes, typed or written, clear of the corner that is `taken`."""
    hand = Hand.random(rng, glyphs) if chance(rng, 0.5) else None
    face, tone = pick(rng, glyphs.faces), ink + pick(rng, [0, 0.15, 0.35])

    def put(digit: int, x: float, y: float, height: float) -> None:
        if hand:
            canvas.stamp(hand.cover(rng, digit, height * canvas.cell), x, y, tone)
        else:
            canvas.stamp(Type(face, height, canvas.cell).cover(str(digit)), x, y, tone)

    if chance(rng, 0.55):
        x, y = rng.normal(0.52, 0.06 if hand else 0.02, 2)
        put(int(rng.integers(1, 10)), x, y, rng.uniform(0.38, 0.7 if hand else 0.6))
        return
    step, height = rng.uniform(0.2, 0.3), rng.uniform(0.13, 0.2) * (1.3 if hand else 1)
    down = rng.uniform(0.5, 0.64)
    for n in np.flatnonzero(rng.random(6) < 0.6).tolist():
        x, y = 0.5 + (n % 3 - 1) * step, down + (n // 3 - 1) * min(step, 0.92 - down)
        if x - height * 0.8 > taken[0] or y - height * 0.6 > taken[1]:
            put(int(rng.integers(1, 10)) if hand else n + 1, x, y, height)


def corner(rng: Rng, glyphs: Bank) -> tuple[Array, Array, Array]:
    size = WIDTH + 2 * SLACK, HEIGHT + 2 * SLACK
    paper, ink = rng.uniform(0.6, 1), rng.uniform(0, 0.25)
    blank = np.full((round(size[1] * FINE), round(size[0] * FINE)), paper, np.float32)
    canvas = Canvas(blank, CELL * FINE, (BEYOND + SLACK) * FINE)
    labels, spots = np.array([ABSENT, ABSENT, 0]), np.zeros((3, 2), np.float32)
    has_sum, inset, taken = chance(rng, 0.8), rng.uniform(0.04, 0.16), (0.0, 0.0)
    height = rng.uniform(0.11, 0.24) if chance(rng, 0.7) else rng.uniform(0.2, 0.33)
    if chance(rng, 0.85):
        outline(rng, canvas, inset, has_sum, ink)

    if has_sum:
        text = str(rng.integers(1, 10) if chance(rng, 0.3) else rng.integers(10, 46))
        stretch, spread = rng.uniform(0.85, 1.12), pick(rng, [0, 0, 0.5, 1])
        type_ = Type(pick(rng, glyphs.faces), height, canvas.cell, stretch, spread)
        widths = np.array([type_.cover(digit).shape[1] for digit in text]) / canvas.cell
        if chance(rng, 0.6):
            # Most faces give a 1 as much room as any other digit.
            widths = np.maximum(widths, type_.cover("0").shape[1] / canvas.cell)
        widths += height * rng.uniform(0, 0.1)
        is_inside = chance(rng, 0.45)
        left, top = inset + rng.uniform(0.01, 0.07, 2) if is_inside else rng.uniform(0.02, 0.12, 2)
        top, middles = min(top, 0.5 - height), left + np.cumsum(widths) - widths / 2
        taken = left + widths.sum(), top + height
        if not is_inside and chance(rng, 0.85):
            gap = rng.uniform(0, 0.05)
            canvas.box(0, 0, taken[0] + gap, taken[1] + gap, paper)
        tone = ink + (paper - ink) * pick(rng, [0, 0, 0, 0.2, 0.5])
        for slot, (digit, x) in enumerate(zip(text, middles, strict=True), 2 - len(text)):
            canvas.stamp(type_.cover(digit), x, top + height / 2, tone)
            labels[slot], spots[slot] = int(digit), (x, top + height / 2)
        if chance(rng, 0.06) and taken[0] + height * 0.7 < 0.62:
            labels[2], spots[2] = 1, (taken[0] + height * 0.45, top + height / 2)
            operator(rng, canvas, spots[2, 0], spots[2, 1], height, tone)
            taken = taken[0] + height, taken[1]
    if chance(rng, 0.45 if has_sum else 0.8):
        played(rng, glyphs, canvas, taken, ink)
    for upright in (True, False):
        half = rng.uniform(0.004, 0.02) if chance(rng, 0.6) else rng.uniform(0.02, 0.06)
        tone = ink + (paper - ink) * pick(rng, [0, 0, 0.5, 0.85])
        across, down = (half, 1.0) if upright else (1.0, half)
        canvas.box(-across, -down, across, down, tone)

    # The photo has from 5 pixels to the height of a digit upwards.
    scale = min(1.3, rng.uniform(5, 17) / (height * CELL))
    small = camera.resized(canvas.pixels, size[0] * scale, size[1] * scale)
    if chance(rng, 0.6):
        small = camera.blurred(rng, small, rng.uniform(0.3, 0.125 * height * CELL * scale))
        small = camera.sensed(rng, small, rng.uniform(0, 0.035), int(rng.integers(40, 95)))
    else:
        small = camera.to_bytes(small)
    return cv2.resize(small, size), labels, spots * CELL + BEYOND + SLACK
