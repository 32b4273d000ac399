"""Paths, array types, and the labels of a page."""

import csv
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SHARED = ROOT.parent / "shared"
WORK = HERE / "work"

# As in src/vision/flat.rs.
CELL = 40
MARGIN = 8
SIDE = 9 * CELL + 2 * MARGIN

T = TypeVar("T")
Array = NDArray[Any]
Rng = np.random.Generator
Split = Literal["train", "validation", "test"]

# A label that is not known, and from which nothing is learnt.
UNKNOWN = -1


class Label(IntEnum):
    """The columns of a page's labels, which have a row for each cell."""

    DIGIT = 0  # 0 for none
    HAND = 1
    HAS_NOTES = 2
    NOTES = 3  # bit 0 is the digit 1
    KIND = 4
    HEIGHT = 5  # of the digit, in hundredths of a cell
    SCREEN = 6


class Kind(IntEnum):
    """What a tile holds, as `Content` in src/recognize/network/output.rs."""

    ORDINARY = 0
    FOREIGN = 1  # letters, text or a black square
    NUMBER = 2  # 0, or 10 and up
    CAGE = 3
    HIDDEN = 4  # under glare or a finger, or not a cell at all


@dataclass
class Page:
    """A grey picture of a grid, and what its cells hold."""

    pixels: Array
    labels: Array


def blank_labels() -> Array:
    labels = np.zeros((81, len(Label)), np.int16)
    labels[:, [Label.HAND, Label.HEIGHT]] = UNKNOWN
    return labels


def mark_as(labels: Array, cells: int | Array, kind: int) -> None:
    """Labels cells whose digits and notes mean nothing."""
    labels[cells] = UNKNOWN
    labels[cells, Label.KIND] = kind


def chance(rng: Rng, probability: float) -> bool:
    return rng.random() < probability


def pick(rng: Rng, items: list[T]) -> T:
    return items[rng.integers(len(items))]


def read_manifest(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def kept(name: str, make: Callable[[], object]) -> Path:
    """The file in the work folder that holds the arrays of what `make` gives, made only once."""
    path = WORK / f"{name}.npz"
    if not path.exists():
        print(f"making {path.name}", flush=True)
        partial = WORK / f"{name}-partial.npz"
        np.savez(partial, **vars(make()))
        partial.rename(path)
    return path
