"""Writes wrong and right digits on real photos, in hands that the networks have not seen."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from common import SHARED, Array, Rng, Split, blank_labels, pick, read_manifest
from glyphs import bank
from ink import Canvas
from photos import GRID_CORNERS, cell_name
from product import ask
from writing import Player

SETS: dict[Split, list[str]] = {
    "test": ["newspaper-test", "pencil-test"],
    "validation": ["newspaper-train", "pencil-train"],
}
CELL = 64
# Black, blue and pencil, as blue, green and red.
PENS = [(0.1, 0.1, 0.1), (0.6, 0.15, 0.1), (0.3, 0.3, 0.3)]
DIGITS_A_PHOTO = 20


@dataclass
class Planted:
    """A photo that was written on, its row in its manifest, and the digit put in each cell."""

    file: Path
    row: dict[str, str]
    solution: str
    digits: dict[int, int]


def write_on(rng: Rng, photo: Array, corners: Array, digits: dict[int, int], split: Split) -> Array:
    layer = Canvas(np.ones((10 * CELL, 10 * CELL), np.float32), CELL, CELL / 2)
    player = Player(rng, bank(split), layer, blank_labels(), 0)
    player.untidiness, player.opacity = 0, rng.uniform(0.7, 1)
    player.height = rng.uniform(0.5, 0.75)
    for cell, digit in digits.items():
        player.entry(cell, digit)
    flat_corners = ((GRID_CORNERS + 0.5) * CELL).astype(np.float32)
    warp = cv2.getPerspectiveTransform(flat_corners, corners.astype(np.float32))
    ink = cv2.warpPerspective(
        cv2.GaussianBlur(1 - layer.pixels, (0, 0), 0.8), warp, photo.shape[1::-1]
    )
    written, inked = photo.copy(), ink > 0
    written[inked] = photo[inked] * (1 - ink[inked][:, None] * (1 - np.array(pick(rng, PENS))))
    return written


def choose_digits(rng: Rng, row: dict[str, str], solution: str) -> dict[int, int]:
    """Digits for some of the photo's empty cells. Every other one is wrong."""
    entries = row["entries"].replace("-", "0" * 81)
    empty = [
        cell
        for cell in rng.permutation(81).tolist()
        if row["givens"][cell] == entries[cell] == "0" and cell_name(cell) not in row["notes"]
    ]
    return {
        cell: (int(solution[cell]) - 1 + n % 2 * int(rng.integers(1, 9))) % 9 + 1
        for n, cell in enumerate(empty[:DIGITS_A_PHOTO])
    }


def plant(rng: Rng, binary: Path, split: Split, folder: Path, every: int = 1) -> list[Planted]:
    """Writes on every so many of the split's photos, and keeps the copies in `folder`."""
    rows = [row for name in SETS[split] for row in read_manifest(SHARED / "photos" / f"{name}.tsv")]
    rows = rows[::every]
    sources = [SHARED / "photos" / row["file"] for row in rows]
    solved = ask(binary, "solve", *(row["givens"] for row in rows))
    # The labelled corners of the newspapers are too loose to write by.
    readings = ask(binary, "read", *sources)
    planted = []
    for row, source, answer, reading in zip(rows, sources, solved, readings, strict=True):
        solution = answer.get("solution")
        if not solution or not (digits := choose_digits(rng, row, solution)):
            continue
        photo, corners = np.asarray(cv2.imread(str(source))), np.array(reading["corners"])
        file = folder / f"{source.parent.name}-{source.stem}.jpg"
        written = write_on(rng, photo, corners, digits, split)
        cv2.imwrite(str(file), written, [cv2.IMWRITE_JPEG_QUALITY, 92])
        planted.append(Planted(file, row, solution, digits))
    return planted
