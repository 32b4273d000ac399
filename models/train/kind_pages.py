"""Killer, jigsaw, diagonal, windoku and small grids, in the styles of papers and apps."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np

from common import Array, Rng, chance, pick
from glyphs import Face
from ink import Canvas, Hand, Type, ring
from sum_tiles import operator

Place = tuple[int, int]  # a row and a column
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
INK = 0.12
PASTELS = np.array(
    [
        [0.7, 0.96, 1],
        [1, 0.9, 0.78],
        [0.74, 0.94, 0.8],
        [0.9, 0.82, 0.98],
        [0.68, 0.82, 1],
        [0.95, 0.97, 0.72],
        [1, 0.8, 0.88],
        [0.85, 0.85, 0.85],
        [1, 1, 1],
    ],
    np.float32,
)
UNKNOWN_RULES = ["dots", "signs", "thermometers", "operators"]


@dataclass
class Puzzle:
    """A puzzle of any kind. Its grids have a character for each cell."""

    size: int
    givens: str
    solution: str
    regions: str = ""
    diagonals: bool = False
    windows: bool = False
    cages: list[tuple[int, list[Place]]] = field(default_factory=list)

    @staticmethod
    def of_row(row: dict[str, str]) -> "Puzzle":
        """From a row of a manifest in ../shared."""
        cages = [cage.split(":") for cage in row["cages"].split(";") if cage != "-"]
        return Puzzle(
            int(row["size"]),
            row["givens"],
            row["solution"],
            row["regions"].strip("-"),
            "diagonal" in row["kind"],
            "windoku" in row["kind"],
            [(int(total), sorted(map(place, cells.split(",")))) for total, cells in cages],
        )

    @staticmethod
    def of_game(game: dict[str, Any]) -> "Puzzle":
        """From a saved game that has its `solution`."""
        rules = game["rules"]
        return Puzzle(
            rules.get("size", 9),
            game["givens"],
            game["solution"],
            rules.get("regions", ""),
            rules.get("diagonals", False),
            rules.get("windows", False),
            [(cage["sum"], sorted(map(place, cage["cells"]))) for cage in rules.get("cages", [])],
        )

    def places(self) -> list[Place]:
        return [divmod(n, self.size) for n in range(self.size**2)]

    def region_of(self) -> dict[Place, object]:
        if self.regions:
            return dict(zip(self.places(), self.regions, strict=True))
        return {(row, column): (row // 3, column // 3) for row, column in self.places()}

    def cage_of(self) -> dict[Place, object]:
        return {at: n for n, (_, places) in enumerate(self.cages) for at in places}


def place(name: str) -> Place:
    return int(name[1]) - 1, int(name[3]) - 1


def fill(canvas: Canvas, places: list[Place], tone: float | Array) -> None:
    for row, column in places:
        canvas.box(column - 0.01, row - 0.01, column + 1.01, row + 1.01, tone)


def colour_in(rng: Rng, canvas: Canvas, part_of: dict[Place, object]) -> None:
    """Gives each part a colour that none of its neighbours has."""
    chosen: dict[object, int] = {}
    for part in dict.fromkeys(part_of.values()):
        own = [at for at in part_of if part_of[at] == part]
        beside = {chosen.get(part_of.get((r + y, c + x))) for r, c in own for y, x in STEPS}
        free = [n for n in range(len(PASTELS)) if n not in beside]
        chosen[part] = pick(rng, free[:2])
        fill(canvas, own, PASTELS[chosen[part]])


def rule(canvas: Canvas, puzzle: Puzzle, widths: tuple[float, float], thin_tone: float) -> None:
    """Thin lines within the regions, and heavy ones round them."""
    region_of = puzzle.region_of()
    for is_heavy, half in ((False, widths[0] / 2), (True, widths[1] / 2)):
        for row, column in np.ndindex(puzzle.size + 1, puzzle.size + 1):
            for down, right in ((1, 0), (0, 1)):
                sides = region_of.get((row, column)), region_of.get((row - right, column - down))
                if sides != (None, None) and (sides[0] != sides[1]) == is_heavy:
                    ends = column + right + half, row + down + half
                    canvas.box(column - half, row - half, *ends, INK if is_heavy else thin_tone)


def outline_cages(rng: Rng, canvas: Canvas, puzzle: Puzzle, inset: float) -> None:
    """Dashes or dots, `inset` inside each cage."""
    width, period = rng.uniform(0.016, 0.03), rng.uniform(0.06, 0.17) * canvas.cell
    cage_of, shape = puzzle.cage_of(), canvas.pixels.shape[:2]
    outer, inner = (
        Canvas(np.ones(shape, np.float32), canvas.cell, canvas.margin) for _ in range(2)
    )
    for mask, reach in ((outer, inset - width / 2), (inner, inset + width / 2)):
        for (row, column), own in cage_of.items():
            for down, right in np.ndindex(3, 3):
                if cage_of.get((row + down - 1, column + right - 1)) != own:
                    spans = [(-0.02, reach), (-reach, 1 + reach), (1 - reach, 1.02)]
                    (top, bottom), (left, end) = spans[down], spans[right]
                    mask.box(column + left, row + top, column + end, row + bottom, 0.0)
    along = np.add.outer(np.arange(shape[0]), np.arange(shape[1])) / period
    dashes = (outer.pixels - inner.pixels) * (along % 1 < rng.uniform(0.5, 0.7))
    canvas.pixels += (INK - canvas.pixels) * dashes[..., None]


def print_cages(rng: Rng, canvas: Canvas, puzzle: Puzzle, face: Face, style: str) -> None:
    """`style` is "dashes", "colours" (which must be there already) or "operators"."""
    inset, height, bare = rng.uniform(0.07, 0.12), rng.uniform(0.17, 0.24), canvas.pixels.copy()
    if style != "colours":
        outline_cages(rng, canvas, puzzle, inset)
    start = inset + 0.04 if style != "colours" and chance(rng, 0.4) else 0.075
    type_ = Type(face, height, canvas.cell)
    for total, places in puzzle.cages:
        (row, column), cover = places[0], type_.cover(str(total))
        width = cover.shape[1] / canvas.cell
        x, y = column + start, row + start
        if start < inset + 0.04:
            down = slice(*(int(canvas.to_pixels(at)) for at in (row, y + height + 0.04)))
            across = slice(*(int(canvas.to_pixels(at)) for at in (column, x + width + 0.04)))
            canvas.pixels[down, across] = bare[down, across]
        canvas.stamp(cover, x + width / 2, y + height / 2, INK)
        if style == "operators":
            operator(rng, canvas, x + width + height * 0.45, y + height / 2, height, INK)


def mark_extras(rng: Rng, canvas: Canvas, puzzle: Puzzle) -> None:
    size, tone = puzzle.size, pick(rng, [rng.uniform(0.72, 0.9), PASTELS[rng.integers(5)]])
    if puzzle.windows:
        fill(canvas, [(r, c) for r, c in puzzle.places() if r % 4 and c % 4], tone)
    if puzzle.diagonals and not puzzle.windows and chance(rng, 0.5):
        fill(canvas, [(r, c) for r, c in puzzle.places() if c in (r, size - 1 - r)], tone)
    elif puzzle.diagonals:
        draw_diagonals(rng, canvas, size)


def draw_diagonals(rng: Rng, canvas: Canvas, size: int) -> None:
    width, ink = rng.uniform(0.015, 0.035), pick(rng, [INK, 0.4, 0.65])
    ends = np.linspace(0, size, 12 * size)
    pieces = list(pairwise(ends))[::2] if chance(rng, 0.4) else [(0, size)]
    for start, end in pieces:
        canvas.curve(np.array([[start, start], [end, end]]), width, ink)
        canvas.curve(np.array([[size - start, start], [size - end, end]]), width, ink)


def mark_unknown_rule(rng: Rng, canvas: Canvas, rule_name: str) -> None:
    """Dots or signs between some cells, or thermometers through them."""
    for _ in range(5 if rule_name == "thermometers" else 14):
        step = np.array(pick(rng, STEPS[:2]))
        start = rng.integers(0, 9 - 3 * step) + 0.5
        if rule_name == "thermometers":
            canvas.curve(np.array([start, start + 3 * step]), 0.26, 0.75)
            canvas.curve(ring(start[0], start[1], 0.2), 0.34, 0.75)
        elif rule_name == "signs":
            arms = np.array([[-0.08, -0.1], [0.08, 0], [-0.08, 0.1]])[:, :: 1 if step[0] else -1]
            canvas.curve(start + step / 2 + arms, 0.035, INK)
        else:
            x, y = start + step / 2
            canvas.curve(ring(x, y, 0.05), 0.1, pick(rng, [INK, 1.0]))
            canvas.curve(ring(x, y, 0.11), 0.025, INK)


def draw(rng: Rng, puzzle: Puzzle, face: Face, cell: float, unknown_rule: str = "") -> Canvas:
    """The puzzle on white, with half a cell of margin."""
    side = round((puzzle.size + 1) * cell)
    canvas = Canvas(np.ones((side, side, 3), np.float32), cell, cell / 2)
    style = "operators" if unknown_rule == "operators" else pick(rng, ["dashes"] * 4 + ["colours"])
    has_coloured_cages = bool(puzzle.cages) and style == "colours"
    if has_coloured_cages or (puzzle.regions and puzzle.size == 9 and chance(rng, 0.4)):
        colour_in(rng, canvas, puzzle.cage_of() if has_coloured_cages else puzzle.region_of())
        if puzzle.diagonals:
            draw_diagonals(rng, canvas, puzzle.size)
    else:
        mark_extras(rng, canvas, puzzle)
    thin = rng.uniform(0.012, 0.024)
    rule(canvas, puzzle, (thin, thin + rng.uniform(0.025, 0.05)), pick(rng, [INK, INK, 0.4, 0.65]))
    if puzzle.cages:
        print_cages(rng, canvas, puzzle, face, style)
    elif unknown_rule:
        mark_unknown_rule(rng, canvas, unknown_rule)
    type_ = Type(face, rng.uniform(0.42, 0.48 if puzzle.cages else 0.62), cell)
    for (row, column), digit in zip(puzzle.places(), puzzle.givens, strict=True):
        if digit != "0":
            canvas.stamp(type_.cover(digit), column + 0.5, row + 0.5, INK)
    return canvas


def write_in(rng: Rng, canvas: Canvas, puzzle: Puzzle, hand: Hand, entries: str) -> None:
    """The entries, and small digits along the foot of some of the cells that stay empty."""
    tone = pick(rng, [np.array([0.6, 0.22, 0.12], np.float32), np.full(3, 0.3, np.float32)])
    height, lower = (0.48, 0.05) if puzzle.cages else (0.58, 0.0)
    for (row, column), given, digit in zip(puzzle.places(), puzzle.givens, entries, strict=True):
        x, y = rng.normal((column + 0.5 + lower, row + 0.5 + lower), 0.03)
        if digit != "0":
            cover = hand.cover(rng, int(digit), height * rng.normal(1, 0.08) * canvas.cell)
            canvas.stamp(cover, x, y, tone)
        elif given == "0" and chance(rng, 0.15):
            for n, note in enumerate(sorted(rng.choice(puzzle.size, 2, replace=False) + 1)):
                cover = hand.cover(rng, int(note), 0.24 * canvas.cell)
                canvas.stamp(cover, x - 0.12 + 0.22 * n, row + 0.7, tone)
