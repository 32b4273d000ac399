"""The puzzle page of a newspaper, in colour. Colours are blue, green, red, as OpenCV has them."""

import textwrap

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import ruling
from common import Array, Rng
from glyphs import font_file, load_face
from ink import Canvas, Type
from writing import middle

PAPER = np.array([0.89, 0.94, 0.96], np.float32)
INK = np.array([0.13, 0.12, 0.12], np.float32)
RED = np.array([0.16, 0.18, 0.68], np.float32)
SANS, SANS_BOLD = "texgyreheros-regular.otf", "texgyreheros-bold.otf"
SERIF, HEADLINE = "texgyreschola-regular.otf", "texgyreschola-bold.otf"

STORY = (
    "The harbour clock, which stopped at ten past four during the January gales, is to be "
    "started again on Saturday. Its hands were found in a garden two streets away, and have "
    "been straightened at the boatyard. The council had feared that no one could cut a new "
    "wheel for it, until a drawing turned up behind a shelf in the reading room. Several "
    "people have written to say that they preferred it as it was, since the ferry could never "
    "be called late. There will be a band if the weather holds, and tea in the net loft if it "
    "does not. The bell will stay silent at night, as before. "
)


def typeface(name: str, height: float, cell: float) -> Type:
    face = load_face(font_file(name))
    assert face is not None
    return Type(face, height, cell)


def write(
    canvas: Canvas, text: str, x: float, y: float, size: float, font: str, tone: Array = INK
) -> None:
    """Sets a line of text, from its left end and about its middle."""
    face = ImageFont.truetype(font_file(font), size * canvas.cell)
    image = Image.new("L", (int(face.getlength(text)) + 2, int(size * canvas.cell * 2)))
    ImageDraw.Draw(image).text((0, image.height / 2), text, 255, face, "lm")
    canvas.stamp(np.array(image), x + image.width / canvas.cell / 2, y, tone)


def column(canvas: Canvas, x: float, top: float, bottom: float, width: float) -> None:
    lines = textwrap.wrap(STORY * 3, int(width / 0.152))
    for line, y in zip(lines, np.arange(top, bottom, 0.4), strict=False):
        write(canvas, line, x, float(y), 0.29, SERIF)


def inset(canvas: Canvas, x: float, y: float, scale: float = 1) -> Canvas:
    """A view of the canvas with its origin at the place, and cells `scale` times the size."""
    margin = int(canvas.cell / 2)
    left, top = round(canvas.to_pixels(x)) - margin, round(canvas.to_pixels(y)) - margin
    return Canvas(canvas.pixels[top:, left:], canvas.cell * scale, margin)


def print_grid(canvas: Canvas, digits: list[int], font: str = SANS, tinted: bool = False) -> None:
    for box in range(0, 9, 2) if tinted else ():
        x, y = box % 3 * 3, box // 3 * 3
        canvas.box(x, y, x + 3, y + 3, PAPER * np.array([0.97, 0.93, 0.88], np.float32))
    for at in range(10):
        for upright in (True, False):
            ruling.line(canvas, upright, at, 0.022 if at % 3 else 0.075, INK)
    type_ = typeface(font, 0.52, canvas.cell)
    for cell, digit in enumerate(digits):
        if digit:
            canvas.stamp(type_.cover(str(digit)), *middle(cell), INK)


def print_crossword(canvas: Canvas, rng: Rng) -> None:
    """A crossword of nine by nine, the size that is most like a sudoku."""
    black = {cell for cell in range(81) if cell // 9 % 2 and cell % 9 % 2}
    black |= {n for cell in rng.choice(40, 3, replace=False) for n in (cell, 80 - cell)}
    number = 0
    for cell in range(81):
        y, x = divmod(cell, 9)
        across = (x == 0 or cell - 1 in black) and x < 8 and cell + 1 not in black
        down = (y == 0 or cell - 9 in black) and y < 8 and cell + 9 not in black
        if cell in black:
            canvas.box(x, y, x + 1, y + 1, INK)
        elif across or down:
            number += 1
            write(canvas, str(number), x + 0.08, y + 0.19, 0.26, SANS)
    for at in range(10):
        for upright in (True, False):
            ruling.line(canvas, upright, at, 0.03 if at % 9 else 0.06, INK)


# The page's size, and the corner of its puzzle, in cells.
WIDTH, HEIGHT = 17.6, 19.0
PUZZLE = (1.0, 3.3)


def page(cell: int, title: str, caption: str, clear_foot: bool = False) -> Canvas:
    """A page with a heading and a story, and room for a grid at `PUZZLE`."""
    canvas = Canvas(np.tile(PAPER, (int(HEIGHT * cell), int(WIDTH * cell), 1)), cell, 0)
    write(canvas, "PUZZLES & PASTIMES", 1, 0.85, 0.3, SANS_BOLD)
    write(canvas, "The Harbour Gazette   23", 13.1, 0.85, 0.3, SERIF)
    canvas.box(1, 1.17, 16.6, 1.22, INK)
    write(canvas, title, 0.97, 2.25, 1.25, HEADLINE, RED)
    write(canvas, caption, 7.3, 2.55, 0.36, SANS_BOLD)
    canvas.box(10.55, 1.7, 10.565, 18.2, INK)
    write(canvas, "Harbour clock to", 11, 2.05, 0.6, HEADLINE)
    write(canvas, "strike again", 11, 2.75, 0.6, HEADLINE)
    column(canvas, 11, 3.6, 18.2, 5.6)
    canvas.box(1, 13.6, 10, 13.63, INK)
    if not clear_foot:
        write(canvas, "A fine week for the allotments", 1, 14.2, 0.52, HEADLINE)
        column(canvas, 1, 14.95, 18.2, 9)
    return canvas


def sudoku_page(cell: int, caption: str = "", clear_foot: bool = False) -> Canvas:
    canvas = page(cell, "Sudoku", caption, clear_foot)
    write(canvas, "Put the digits 1 to 9 once in each row, each column", 1, 12.8, 0.29, SERIF)
    write(canvas, "and each box. The solution is in tomorrow's paper.", 1, 13.2, 0.29, SERIF)
    return canvas
