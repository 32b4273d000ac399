"""Pages by the thousand, and batches of their tiles."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import camera
import pages
import tiles
from common import SIDE, UNKNOWN, Array, Kind, Label, Page, Rng, Split
from glyphs import bank

# The share of tiles that are shown turned or mirrored, to teach which way is up.
TURNED = 0.12
SPLIT_SEEDS = {"train": 1, "validation": 2, "test": 3}


def rendered_page(split: Split, number: int) -> Page:
    rng = np.random.default_rng([SPLIT_SEEDS[split], number])
    return camera.photograph(rng, pages.random_page(rng, bank(split)), pages.DRAWN_CELL)


def legible_page(number: int) -> Page:
    rng = np.random.default_rng([0, number])
    page = pages.legible_page(rng, bank("train"))
    return camera.photograph(rng, page, pages.DRAWN_CELL, harshness=0.45)


@dataclass
class Batch:
    """Prepared tiles, their labels and poses, and their numbers in the set."""

    tiles: Array
    labels: Array
    poses: Array
    numbers: Array


@dataclass
class Pages:
    """Flat grids, with what `tiles.measure` says of each."""

    flats: Array
    labels: Array
    paper: Array
    contrast: Array

    @staticmethod
    def of(source: Iterable[Page], count: int) -> "Pages":
        flats = np.empty((count, SIDE, SIDE), np.uint8)
        labels = np.empty((count, 81, len(Label)), np.int16)
        paper, contrast = np.empty((count, 81), np.float32), np.empty(count, np.float32)
        for n, page in zip(range(count), source, strict=True):
            flats[n], labels[n] = page.pixels, page.labels
            paper[n], contrast[n] = tiles.measure(page.pixels)
        return Pages(flats, labels, paper, contrast)

    @staticmethod
    def load(*paths: Path) -> "Pages":
        files = [np.load(path) for path in paths]
        return Pages(**{name: np.concatenate([f[name] for f in files]) for name in files[0]})

    def interest(self) -> Array:
        """How often each tile is worth drawing: blanks are easy, and handwriting is not."""
        labels = self.labels.reshape(-1, len(Label))
        interest = np.where(labels[:, Label.DIGIT] == 0, 0.55, 0.8)
        interest[labels[:, Label.HAS_NOTES] == 1] = 0.7
        interest[labels[:, Label.HAND] == 1] = 1.4
        interest[labels[:, Label.KIND] > Kind.ORDINARY] = 0.6
        interest[(labels == UNKNOWN).all(axis=1)] = 0
        return interest

    def plain(self, numbers: Array) -> Batch:
        return self._batch(numbers, np.zeros((len(numbers), 2), int), np.float32(1))

    def augmented(self, rng: Rng, numbers: Array) -> Batch:
        shifts = np.clip(rng.normal(0, 1.3, (len(numbers), 2)).round(), -4, 4).astype(int)
        batch = self._batch(numbers, shifts, np.exp(rng.normal(0, 0.13, len(numbers))))
        digits = batch.labels[:, Label.DIGIT]
        for n in np.flatnonzero((rng.random(len(numbers)) < TURNED) & (digits != 0)):
            batch.poses[n] = rng.integers(1, 8)
            batch.tiles[n] = tiles.posed(batch.tiles[n].copy(), batch.poses[n])
        return batch

    def _batch(self, numbers: Array, shifts: Array, gain: Array | np.float32) -> Batch:
        page, cell = np.divmod(numbers, 81)
        pixels = tiles.cut(self.flats, page, cell, shifts)
        prepared = tiles.prepare(pixels, self.paper[page, cell], self.contrast[page] * gain)
        return Batch(prepared, self.labels[page, cell], np.zeros(len(numbers), int), numbers)


def legible(count: int) -> Pages:
    return Pages.of(map(legible_page, range(count)), count)


def rendered(split: Split, count: int) -> Pages:
    return Pages.of((rendered_page(split, number) for number in range(count)), count)
