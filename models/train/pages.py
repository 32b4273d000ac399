"""Clean pages of every kind, with random digits: the model must not learn the rules."""

import cv2
import numpy as np

import ruling
from common import UNKNOWN, Array, Kind, Label, Page, Rng, blank_labels, chance, mark_as, pick
from glyphs import LETTERS, Bank, boxed
from ink import Canvas, Hand, Type, ring
from strokes import smooth
from writing import CORNERS, Player, label_notes, middle, some_digits

# A page is drawn a little larger than a flat grid, with half a cell of paper around it.
DRAWN_CELL = 48


class Setter:
    """Sets one page."""

    def __init__(self, rng: Rng, bank: Bank, screen: bool, cell: int = DRAWN_CELL) -> None:
        self.rng, self.bank, self.screen = rng, bank, screen
        self.paper = rng.uniform(0.8, 1.0)
        self.ink = rng.uniform(0, 0.2) if chance(rng, 0.8) else rng.uniform(0.2, 0.5)
        pixels = np.full((10 * cell, 10 * cell), self.paper, np.float32)
        self.canvas = Canvas(pixels, cell, cell / 2)
        self.labels = blank_labels()
        # For each cell and digit, where it is noted, from the middle of the cell.
        self.spots = np.zeros((81, 9, 2), np.float32)
        self.labels[:, Label.SCREEN] = screen
        self.type = self.any_type(rng.triangular(0.28, 0.56, 0.84))
        self.offset = rng.normal(0, [0.015, 0.04])

    def any_type(self, height: float) -> Type:
        rng = self.rng
        stretch = 1.0 if chance(rng, 0.5) else rng.uniform(0.8, 1.2)
        spread = 0.0 if chance(rng, 0.6) else rng.uniform(0, 1)
        return Type(pick(rng, self.bank.faces), height, self.canvas.cell, stretch, spread)

    def page(self) -> Page:
        return Page(self.canvas.pixels, self.labels)

    def background(self) -> None:
        rng, canvas = self.rng, self.canvas
        if chance(rng, 0.2):
            tone = rng.uniform(0.1, 1)
            for box in [(-1, -1, 10, 0), (-1, 9, 10, 10), (-1, 0, 0, 9), (9, 0, 10, 9)]:
                canvas.box(*box, tone)
        if chance(rng, 0.7 if self.screen else 0.25):
            ruling.shade(canvas, rng, self.paper, self.screen)
        if not self.screen and chance(rng, 0.4):
            self.show_through()

    def text(self, canvas: Canvas, height: float, opacity: float) -> None:
        """Covers the canvas with lines of nonsense."""
        rng, type_ = self.rng, self.any_type(height)
        line = type_.cover("".join(rng.choice(list(LETTERS + "0158"), int(20 / height))))
        for y in np.arange(-0.4, 9.6, height * rng.uniform(1.4, 2.2)):
            canvas.stamp(line, 4.5 + rng.uniform(-3, 3), float(y), self.ink, opacity)

    def show_through(self) -> None:
        """The other side of the leaf: text, or another puzzle."""
        rng = self.rng
        back = Canvas(np.ones_like(self.canvas.pixels), self.canvas.cell, self.canvas.margin)
        if chance(rng, 0.4):
            self.text(back, rng.uniform(0.15, 0.7), 1)
        else:
            for cell in np.flatnonzero(rng.random(81) < 0.5):
                back.stamp(self.type.cover(str(rng.integers(1, 10))), *middle(int(cell)), 0.0)
            ruling.rule(back, rng, 1, 0)
        shift = rng.normal(0, pick(rng, [3, 20]), 2).astype(int)
        # The next leaf shows through the right way round, and more faintly.
        mirrored = chance(rng, 0.75)
        seen = np.roll(back.pixels[:, :: -1 if mirrored else 1], shift, (0, 1))
        seen = cv2.GaussianBlur(seen, (0, 0), rng.uniform(0.7, 2))
        strength = rng.uniform(0.03, 0.24 if mirrored else 0.12) * (1 - self.ink)
        self.canvas.pixels *= 1 - np.float32(strength) * (1 - seen)

    def print(self, cell: int, text: str, type_: Type, tone: float) -> None:
        x, y = middle(cell) + self.offset
        worn = self.rng.uniform(0.5, 1) if not self.screen and chance(self.rng, 0.08) else 1
        self.canvas.stamp(type_.cover(text), x, y, tone, worn)

    def digit(self, cell: int, type_: Type, tone: float) -> None:
        digit = int(self.rng.integers(1, 10))
        self.print(cell, str(digit), type_, tone)
        self.labels[cell, [Label.DIGIT, Label.HAND, Label.HEIGHT]] = digit, 0, type_.height * 100

    def highlight(self, cell: int, style: str, tone: float) -> None:
        x, y = middle(cell)
        if style == "square":
            self.canvas.box(x - 0.48, y - 0.48, x + 0.48, y + 0.48, tone)
        elif style == "disc":
            self.canvas.curve(ring(x, y, 0.21), 0.47, tone)
        elif style == "ring":
            self.canvas.curve(ring(x, y, 0.44), 0.04, self.ink)
        else:
            corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]) * 0.45 + (x, y)
            self.canvas.curve(corners, 0.07, tone / 2)

    def digits(self, cells: list[int], type_: Type, tone: float) -> None:
        rng = self.rng
        style = pick(rng, ["square", "square", "disc", "disc", "ring", "frame"])
        lit = pick(rng, [0, 0.1, 0.2, 1]) if chance(rng, 0.7 if self.screen else 0.08) else 0
        reversed_out = style in ("square", "disc") and lit < 1 and chance(rng, 0.5)
        fill = rng.uniform(0.1, 0.62) if reversed_out else rng.uniform(tone / 2 + 0.5, 1)
        for cell in cells:
            is_lit = chance(rng, lit)
            if is_lit:
                self.highlight(cell, style, fill * self.paper)
            self.digit(cell, type_, 1.0 if is_lit and reversed_out else tone)

    def typed_notes(self, cells: list[int]) -> None:
        rng = self.rng
        layout = pick(rng, ["fixed"] * 6 + ["centre", "corners"])
        type_ = self.any_type(rng.uniform(0.15, 0.22 if layout == "centre" else 0.27))

        tone, step = rng.uniform(self.ink, 0.6) * self.paper, rng.uniform(0.26, 0.325)
        lit = rng.integers(1, 10) if chance(rng, 0.3) else 0
        fill, most = rng.uniform(0.2, 0.9), pick(rng, [4, 6, 9])
        for cell in cells:
            x, y = middle(cell)
            digits = some_digits(rng, int(rng.integers(1, (most if layout == "fixed" else 4) + 1)))
            for n, digit in enumerate(digits):
                across, down = ((digit - 1) % 3 - 1) * step, ((digit - 1) // 3 - 1) * step
                if layout == "corners":
                    across, down = CORNERS[n][0] * step, CORNERS[n][1] * step
                elif layout == "centre":
                    across, down = (n - (len(digits) - 1) / 2) * type_.height * 0.82, 0
                self.spots[cell, digit - 1] = across, down
                across, down = x + across, y + down
                if digit == lit:
                    self.canvas.box(across - 0.14, down - 0.15, across + 0.14, down + 0.15, fill)
                shade = 1.0 if digit == lit and fill < 0.6 else tone
                self.canvas.stamp(type_.cover(str(digit)), across, down, shade)
            label_notes(self.labels, cell, digits)

    def corner_number(self, cell: int, type_: Type, number: int) -> None:
        cover = type_.cover(str(number))
        width = cover.shape[1] / self.canvas.cell
        row, column = divmod(cell, 9)
        self.canvas.box(column + 0.05, row + 0.05, column + 0.1 + width, row + 0.3, self.paper)
        self.canvas.stamp(cover, column + 0.08 + width / 2, row + 0.08 + type_.height / 2, self.ink)


def shuffled(rng: Rng) -> list[int]:
    return [int(cell) for cell in rng.permutation(81)]


def paper_page(rng: Rng, bank: Bank) -> Page:
    setter = Setter(rng, bank, screen=False)
    setter.background()
    cells, givens = shuffled(rng), int(rng.integers(20, 45))
    use = pick(rng, ["fresh"] * 6 + ["worked"] * 19 + ["copied"] * 2)
    if use == "copied" and chance(rng, 0.6):
        ruling.rule_by_hand(setter.canvas, rng, setter.ink)
    else:
        ruling.rule(setter.canvas, rng, setter.paper, setter.ink * rng.random())
    if use == "fresh":
        givens = int(rng.integers(25, 65)) if chance(rng, 0.93) else pick(rng, [0, 6, 81])
    givens *= use != "copied"
    setter.digits(cells[:givens], setter.type, setter.ink)
    if use != "fresh":
        player = Player(rng, bank, setter.canvas, setter.labels, rng.uniform(0, 0.2))
        player.fill(cells[givens:], rng.uniform(0.35, 1), pick(rng, [0, 0, 0.5, 0.9]))
    return setter.page()


def legible_page(rng: Rng, bank: Bank) -> Page:
    """A page full of handwriting that a person could read, with hairs and creases across it."""
    setter = Setter(rng, bank, screen=False)
    setter.background()
    ruling.rule(setter.canvas, rng, setter.paper, setter.ink * rng.random())
    cells = shuffled(rng)
    setter.digits(cells[:18], setter.type, setter.ink)
    for some in (cells[18:50], cells[50:]):
        player = Player(rng, bank, setter.canvas, setter.labels, rng.uniform(0, 0.15))
        player.untidiness, player.opacity = 0, max(player.opacity, 0.5)
        if chance(rng, 0.3):
            player.height, player.scatter, player.note_height = rng.uniform(0.33, 0.5), 0.05, 0.23
        player.fill(some, 0.9, 0.3)
    for _ in range(pick(rng, [0, 0, 3, 6])):
        hair = smooth(rng.uniform(-1, 10, (2, 2)).repeat(2, axis=0) + rng.normal(0, 0.5, (4, 2)))
        setter.canvas.curve(
            hair, rng.uniform(0.01, 0.04), pick(rng, [0, 0, 1]), rng.uniform(0.2, 0.7)
        )
    return setter.page()


def screen_page(rng: Rng, bank: Bank) -> Page:
    setter = Setter(rng, bank, screen=True)
    setter.background()
    ruling.rule(setter.canvas, rng, setter.paper, setter.ink)
    cells, givens = shuffled(rng), int(rng.integers(17, 36))
    filled = givens + int(rng.integers(0, 25))
    setter.digits(cells[:givens], setter.type, setter.ink)
    own = setter.type if chance(rng, 0.6) else setter.any_type(setter.type.height)
    setter.digits(cells[givens:filled], own, rng.uniform(setter.ink, 0.66) * setter.paper)
    noted = filled + int((81 - filled) * pick(rng, [0, 0.5, 0.8, 1]))
    setter.typed_notes(cells[filled:noted])
    for cell in cells[noted : noted + 2]:
        setter.highlight(cell, pick(rng, ["square", "disc", "frame"]), rng.uniform(0.45, 0.95))
    return setter.page()


def crossword_page(rng: Rng, bank: Bank) -> Page:
    setter = Setter(rng, bank, screen=chance(rng, 0.2))
    ruling.rule(setter.canvas, rng, setter.paper, setter.ink)
    small, lettered = setter.any_type(rng.uniform(0.13, 0.22)), pick(rng, [0, 0.5, 1, 1])
    # The sets of handwriting have no letters, so the lightest of some faces is shaken into them.
    by_hand = chance(rng, 0.5)
    thin = min((pick(rng, bank.faces) for _ in range(6)), key=lambda face: face.glyphs["H"].mean())
    for cell in range(81):
        if chance(rng, 0.25):
            setter.highlight(cell, "square", setter.ink * 0.6)
            mark_as(setter.labels, cell, Kind.FOREIGN)
            continue
        if chance(rng, 0.25):
            setter.corner_number(cell, small, int(rng.integers(1, 60)))
            mark_as(setter.labels, cell, UNKNOWN)
        if chance(rng, lettered):
            letter = pick(rng, list(LETTERS))
            if by_hand:
                hand = Hand({1: boxed(thin.glyphs[letter])[None]}, 0, 1, 1, 0.2)
                setter.canvas.stamp(hand.cover(rng, 1, 0.6 * DRAWN_CELL), *middle(cell), setter.ink)
            else:
                setter.print(cell, letter, setter.type, setter.ink)
            mark_as(setter.labels, cell, Kind.FOREIGN)
    return setter.page()


def number_page(rng: Rng, bank: Bank) -> Page:
    """Part of a larger sudoku, of a table or of a calendar."""
    setter = Setter(rng, bank, screen=chance(rng, 0.5))
    setter.background()
    ruling.rule(setter.canvas, rng, setter.paper, setter.ink)
    type_ = Type(setter.type.face, rng.uniform(0.38, 0.6), DRAWN_CELL, rng.uniform(0.75, 1))
    letters, highest = chance(rng, 0.35), pick(rng, [17, 17, 32, 100])
    for cell in shuffled(rng)[:60]:
        if chance(rng, 0.4):
            setter.digit(cell, type_, setter.ink)
            continue
        number = 0 if letters or chance(rng, 0.05) else rng.integers(10, highest)
        text = pick(rng, list("0ABCDEFG")) if letters else str(number)
        setter.print(cell, text, type_, setter.ink)
        mark_as(setter.labels, cell, Kind.NUMBER if text.isdigit() else Kind.FOREIGN)
    return setter.page()


def killer_page(rng: Rng, bank: Bank) -> Page:
    setter = Setter(rng, bank, screen=chance(rng, 0.6))
    setter.background()
    ruling.rule(setter.canvas, rng, setter.paper, setter.ink)
    cages, small = ruling.random_cages(rng), setter.any_type(rng.uniform(0.14, 0.23))
    ruling.cage(setter.canvas, rng, cages, rng.uniform(setter.ink, 0.8), rng.uniform(0.01, 0.035))
    for cell in set(cages):
        setter.corner_number(cell, small, int(rng.integers(3, 30)))
    type_, cells = setter.any_type(rng.uniform(0.38, 0.7)), shuffled(rng)
    setter.digits(cells[: rng.integers(0, 50)], type_, setter.ink)
    mark_as(setter.labels, np.arange(81), Kind.CAGE)
    return setter.page()


def text_page(rng: Rng, bank: Bank) -> Page:
    setter = Setter(rng, bank, screen=False)
    setter.text(setter.canvas, rng.uniform(0.12, 0.4), 1)
    mark_as(setter.labels, np.arange(81), Kind.HIDDEN)
    return setter.page()


MIX = {
    paper_page: 0.75,
    screen_page: 0.18,
    crossword_page: 0.02,
    number_page: 0.025,
    killer_page: 0.02,
    text_page: 0.005,
}


def random_page(rng: Rng, bank: Bank) -> Page:
    shares: Array = np.array(list(MIX.values()))
    return list(MIX)[rng.choice(len(MIX), p=shares)](rng, bank)
