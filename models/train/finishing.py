"""The pages of the last stage of training: scans, continental hands, and digits on the lines."""

from collections.abc import Iterator
from functools import cache

import numpy as np

import camera
import close_pages
import pages
import real
import ruling
import strokes
from close_pages import ClosePage, wider_bank
from common import CELL, UNKNOWN, Array, Label, Page, Rng, chance, pick
from glyphs import DIGITS, Bank, Writer
from washing import washed_out
from writing import Player

SEED = 7
CONTINENTAL_WRITERS = 250
# The share of pages that are scanned or bleached.
WASHED = 0.22


def continental_writer(rng: Rng) -> Writer:
    def forms(digit: int) -> Array:
        known = strokes.CONTINENTAL_FORMS.get(digit) or strokes.HASTY_FORMS[digit]
        drawn = (strokes.draw_digit(rng, digit, pick(rng, known), width=width) for _ in range(8))
        return np.stack(list(drawn))

    width = rng.uniform(1, 1.35)
    return {digit: forms(digit) for digit in DIGITS}


@cache
def all_hands() -> Bank:
    own, rng = wider_bank("train"), np.random.default_rng(SEED)
    more = [continental_writer(rng) for _ in range(CONTINENTAL_WRITERS)]
    return Bank(own.faces, {**own.writers, "strokes": own.writers["strokes"] + more})


def crowded_page(rng: Rng, glyphs: Bank) -> Page:
    """Large, hurried entries that stray over the lines, and at times two diagonals."""
    setter = pages.Setter(rng, glyphs, screen=False)
    setter.background()
    ruling.rule(setter.canvas, rng, setter.paper, setter.ink * rng.random())
    cells = pages.shuffled(rng)
    setter.digits(cells[:30], setter.type, setter.ink)
    player = Player(rng, glyphs, setter.canvas, setter.labels, rng.uniform(0, 0.2))
    player.height, player.scatter = rng.uniform(0.6, 0.95), rng.uniform(0.09, 0.16)
    player.fill(cells[30:], rng.uniform(0.4, 1), 0)
    if chance(rng, 0.4):
        # The product rubs such lines out, which leaves a nick where they cross a digit.
        tone, width = pick(rng, [setter.paper, rng.uniform(0.1, 0.7)]), rng.uniform(0.015, 0.05)
        for ends in ([[0, 0], [9, 9]], [[9, 0], [0, 9]]):
            setter.canvas.curve(np.array(ends, float), width, tone)
    return setter.page()


def page(number: int) -> Page:
    rng = np.random.default_rng([SEED, number])
    sources = [(pages.random_page, 1.0)] * 13 + [(pages.legible_page, 0.45)] * 5
    draw, harshness = pick(rng, sources + [(crowded_page, 0.45)] * 2)
    is_washed = chance(rng, WASHED)
    drawn = draw(rng, all_hands())
    seen = camera.photograph(rng, drawn, pages.DRAWN_CELL, harshness * (0.6 if is_washed else 1))
    return washed_out(rng, seen, CELL) if is_washed else seen


def photos(originals: list[Page], copies: int) -> Iterator[Page]:
    """Each photo in `copies` forms, and those once more, washed out."""
    rng = np.random.default_rng(SEED)
    for seen in real.varied(originals, copies):
        yield seen
        yield washed_out(rng, seen, CELL)


def close_page(number: int) -> ClosePage:
    rng = np.random.default_rng([SEED, number, close_pages.DRAWN_CELL])
    seen = close_pages.random_page(rng, all_hands())
    if not chance(rng, WASHED / 2):
        return seen
    washed = washed_out(rng, Page(seen.pixels, seen.labels), close_pages.DRAWN_CELL)
    labels = washed.labels
    # The close look is only shown cells with ink, and cannot be told that notes are unknown.
    labels[(labels[:, Label.DIGIT] == 0) & (labels[:, Label.NOTES] <= 0), Label.DIGIT] = UNKNOWN
    return ClosePage(washed.pixels, labels, seen.spots)
