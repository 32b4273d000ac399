"""Pages of handwriting and pencil marks, drawn finely, for the close look."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

import camera
import ruling
import strokes
from common import Array, Label, Rng, Split, chance, pick
from dataset import SPLIT_SEEDS
from glyphs import DIGITS, Bank, Writer, bank
from pages import Setter, shuffled
from writing import CORNERS, Player, label_notes, middle

DRAWN_CELL = 64
HASTY_WRITERS = 150
# A glyph of an 8 that covers more of its square than this is thick enough to be written small.
THICK = 0.14

Places = list[tuple[float, float]]


@dataclass
class ClosePage:
    """A photographed page, what its cells hold, and where in them each note stands."""

    pixels: Array
    labels: Array
    spots: Array


def hasty_writer(rng: Rng) -> Writer:
    def forms(digit: int) -> Array:
        shapes = [pick(rng, strokes.HASTY_FORMS[digit]) for _ in range(8)]
        return np.stack([strokes.draw_digit(rng, digit, shape) for shape in shapes])

    return {digit: forms(digit) for digit in DIGITS}


@cache
def wider_bank(split: Split) -> Bank:
    """The split's glyphs; for training, with hasty ones among the pen strokes."""
    own = bank(split)
    if split != "train":
        return own
    rng = np.random.default_rng(5)
    hasty = [hasty_writer(rng) for _ in range(HASTY_WRITERS)]
    return Bank(own.faces, {**own.writers, "strokes": own.writers["strokes"] + hasty})


class Noter:
    """Writes a player's pencil marks in more ways than `Player` does, and says where."""

    def __init__(self, player: Player, spots: Array) -> None:
        self.player, self.rng, self.spots = player, player.rng, spots
        self.layout = pick(self.rng, ["rows"] * 5 + ["corners", "corners", "fixed", "fixed"])
        self.height = self.rng.uniform(0.22, 0.52)
        self.second_thoughts = pick(self.rng, [0, 0, 0.15])
        # The pen is the same, so it is thicker against a small digit.
        hand = player.hand
        is_thin = hand.writer[8][0].mean() / 255 < THICK and hand.thickening < 3
        thickening = hand.thickening + is_thin * pick(self.rng, [0, 1, 1])
        self.hand = replace(hand, thickening=thickening, stretch=hand.stretch * 0.92)

    def in_rows(self, count: int, height: float) -> Places:
        rng = self.rng
        step = height * rng.uniform(0.58, 0.95)
        in_row = min(count, int(0.95 / step), pick(rng, [9] * 8 + [max(1, count // 2), 3]))
        rows = -(-count // in_row)
        drop = min(height * rng.uniform(1.05, 1.3), (0.9 - height) / max(rows - 1, 1))
        spare = 0.92 - in_row * step, 0.88 - height - (rows - 1) * drop
        left = -0.46 + step / 2 + spare[0] * pick(rng, [0.1, 0.1, 0.3, 0.5, 0.9])
        top = -0.44 + height / 2 + spare[1] * pick(rng, [0, 0, 0.1, 0.2, 1, 0.5 * (count > 1)])
        rise = rng.normal(0, 0.07)
        places = [divmod(n, in_row) for n in range(count)]
        return [(left + n * step, top + row * drop + n * step * rise) for row, n in places]

    def arrange(self, digits: list[int]) -> tuple[Places, float]:
        """Where each digit goes, and how high they are."""
        rng, count = self.rng, len(digits)
        height = self.height * rng.uniform(0.9, 1.1)
        if self.layout == "fixed" or count > len(CORNERS):
            step = rng.uniform(0.26, 0.32)
            places = [(((d - 1) % 3 - 1) * step, ((d - 1) // 3 - 1) * step) for d in digits]
            return places, min(height, 0.27)
        if self.layout == "corners":
            order = rng.permutation(max(count, 4)) if chance(rng, 0.4) else np.arange(count)
            places = [(CORNERS[n][0] * 0.28, CORNERS[n][1] * 0.27) for n in order[:count]]
            return places, min(height, 0.34 if count < 5 else 0.28)
        height = min(height, {1: 0.38, 2: 0.5, 3: 0.44, 4: 0.36}.get(count, 0.3))
        return self.in_rows(count, height), height

    def write(self, cell: int) -> None:
        rng, player, canvas = self.rng, self.player, self.player.canvas
        count = pick(rng, [1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 7])
        digits = [int(digit) + 1 for digit in rng.permutation(9)[:count]]
        digits = sorted(digits) if chance(rng, 0.7) else digits
        places, height = self.arrange(digits)
        kept = []
        for n, (digit, place) in enumerate(zip(digits, places, strict=True)):
            spot = place + rng.normal(0, 0.018, 2)
            x, y = spot + middle(cell)
            is_given_up = (n > 0 or count > 2) and chance(rng, self.second_thoughts)
            is_rubbed_out = is_given_up and chance(rng, 0.5)
            cover = self.hand.cover(rng, digit, height * rng.uniform(0.9, 1.1) * canvas.cell)
            strength = rng.uniform(0.05, 0.22) if is_rubbed_out else rng.uniform(0.8, 1.15)
            canvas.stamp(cover, x, y, player.ink, min(1.0, player.opacity * strength))
            if not is_given_up:
                self.spots[cell, digit - 1] = spot
                kept.append(digit)
            elif not is_rubbed_out:
                self.strike(x, y, height)
        if kept:
            label_notes(player.labels, cell, kept)

    def strike(self, x: float, y: float, height: float) -> None:
        """Crosses a note out with a slash, a cross or a scribble."""
        slash = np.array([[-0.5, 0.6], [0.5, -0.6]])
        scribble = np.stack([(-1.0) ** np.arange(6) * 0.4, np.linspace(-0.5, 0.5, 6)], axis=1)
        for line in pick(self.rng, [[slash * [-1, 1]], [slash, slash * [-1, 1]], [scribble]]):
            points = (line + self.rng.normal(0, 0.07, line.shape)) * height + (x, y)
            self.player.canvas.curve(points, 0.035, self.player.ink, min(1.0, self.player.opacity))


def on_paper(rng: Rng, glyphs: Bank) -> Setter:
    setter = Setter(rng, glyphs, screen=False, cell=DRAWN_CELL)
    setter.background()
    if chance(rng, 0.05):
        ruling.rule_by_hand(setter.canvas, rng, setter.ink)
    else:
        ruling.rule(setter.canvas, rng, setter.paper, setter.ink * rng.random())
    cells = shuffled(rng)
    setter.digits(cells[:3], setter.type, setter.ink)
    for some in (cells[3:29], cells[29:55], cells[55:]):
        player = Player(rng, glyphs, setter.canvas, setter.labels, rng.uniform(0, 0.2))
        noter, ghosts = Noter(player, setter.spots), pick(rng, [0, 0, 0.1, 0.35])
        for cell in some:
            if chance(rng, ghosts):
                player.ghost(cell)
            if chance(rng, 0.55):
                player.entry(cell, int(rng.integers(1, 10)))
            else:
                noter.write(cell)
    return setter


def on_screen(rng: Rng, glyphs: Bank) -> Setter:
    setter = Setter(rng, glyphs, screen=True, cell=DRAWN_CELL)
    setter.background()
    ruling.rule(setter.canvas, rng, setter.paper, setter.ink)
    cells = shuffled(rng)
    setter.digits(cells[:9], setter.type, setter.ink)
    for start in range(9, 81, 24):
        setter.typed_notes(cells[start : start + 24])
    return setter


def photograph(rng: Rng, pixels: Array, screen: bool) -> Array:
    """The page as a camera saw it, at anything from 22 pixels a cell to more than are drawn."""
    side = len(pixels)
    scale = min(1, rng.uniform(0.35, 1.7))
    if not screen or chance(rng, 0.3):
        if chance(rng, 0.4):
            camera.blemish(rng, pixels)
        pixels *= camera.light(rng, side, side)
        haze = np.float32(rng.uniform(0, 0.5) * rng.random())
        radius = 0.4 + 1.9 * rng.random() ** 2.2
        pixels = camera.blurred(rng, pixels, radius) * (1 - haze) + haze * pixels.mean()
    exposure = rng.uniform(0.35, 1.1) if chance(rng, 0.3) else rng.uniform(0.75, 1.1)
    pixels = camera.resized(pixels * np.float32(exposure), side * scale, side * scale)
    grain = rng.uniform(0.002, 0.04) * rng.random() * exposure * (not screen)
    small = camera.sensed(rng, pixels, grain, int(rng.integers(35 if scale > 0.6 else 60, 98)))
    return camera.resized(small, side, side)


def random_page(rng: Rng, glyphs: Bank) -> ClosePage:
    setter = (on_screen if chance(rng, 0.12) else on_paper)(rng, glyphs)
    labels = setter.labels
    # A cell whose notes were all given up teaches nothing.
    labels[(labels[:, Label.DIGIT] == 0) & (labels[:, Label.NOTES] == 0), Label.DIGIT] = -1
    return ClosePage(photograph(rng, setter.canvas.pixels, setter.screen), labels, setter.spots)


def rendered(split: Split, number: int) -> ClosePage:
    rng = np.random.default_rng([SPLIT_SEEDS[split], number, DRAWN_CELL])
    return random_page(rng, wider_bank(split))
