"""Renders the pictures in samples/, and their manifest."""

import json
from collections.abc import Callable

import cv2
import numpy as np

import camera
import kind_pages
import newsprint
import puzzles
import ruling
import strokes
from common import ROOT, Array, Rng, blank_labels
from glyphs import DIGITS, bank, font_file, load_face
from ink import Canvas, Hand
from newsprint import INK, PUZZLE, SANS, SANS_BOLD, inset, print_grid, typeface, write
from photos import GRID_CORNERS, Truth, View, shoot, write_manifest
from writing import Player, middle

FOLDER = ROOT / "samples"
CELL = 96
APP_FONT, APP_CELL = "Inter-Regular.otf", 76
APP_GRID = (0.0, 1.6)


def photograph(rng: Rng, page: Canvas, view: View, truth: Truth, shadow: float = 0) -> Truth:
    photo, corners = shoot(rng, page, view)
    width, height = view.size
    y, x = np.mgrid[:height, :width] / width
    light = (
        1.04 - 0.2 * ((x - 0.35) ** 2 + (y - 0.3) ** 2) + 0.015 * camera.field(rng, 5, *view.size)
    )
    light *= 1 - shadow * np.clip((y - 1.05 + 0.5 * x + 0.04 * np.sin(9 * x)) * 25, 0, 1)
    photo = photo * light[..., None] + 0.005 * camera.noise(rng, height, width)[..., None]
    cv2.imwrite(str(FOLDER / truth.file), camera.to_bytes(photo), [cv2.IMWRITE_JPEG_QUALITY, 82])
    truth.corners = corners if truth.givens else None
    return truth


def newspaper(rng: Rng) -> Truth:
    givens, _ = puzzles.make(rng, 28, pointing=True)
    page = newsprint.sudoku_page(CELL, "No. 412  Medium")
    print_grid(inset(page, *PUZZLE), givens, tinted=True)
    view = View((1100, 1100), (6.1, 7.0), 14.6, turn=-4, tilt=(-3, 11), curl=0.12)
    return photograph(rng, page, view, Truth("newspaper.jpg", givens))


def pencil(rng: Rng, grid: Canvas) -> Player:
    player = Player(rng, bank("test"), grid, blank_labels(), 0.2)
    forms = dict(zip(DIGITS, [1, 0, 0, 1, 0, 0, 1, 0, 1], strict=True))
    writer = {
        digit: np.stack(
            [strokes.draw_digit(rng, digit, strokes.FORMS[digit][n], 0.2) for _ in DIGITS]
        )
        for digit, n in forms.items()
    }
    player.hand = Hand(writer, slant=0.12, stretch=1, thickening=1, grain=0.45)
    player.opacity, player.height, player.scatter, player.untidiness = 0.85, 0.6, 0.035, 0
    player.layout, player.note_height = "row", 0.28
    return player


def half_done(rng: Rng) -> Truth:
    """Two entries are wrong: one clashes with a given, and one with nothing on the page."""
    givens, solution = puzzles.make(rng, 30)
    page = newsprint.sudoku_page(CELL, "No. 409  Easy")
    print_grid(inset(page, *PUZZLE), givens)
    empty = [int(cell) for cell in rng.permutation(81) if not givens[cell]]
    entries = [solution[cell] if cell in empty[:16] else 0 for cell in range(81)]
    board = [max(pair) for pair in zip(givens, entries, strict=True)]
    quiet = next(cell for cell in empty[16:] if len(puzzles.candidates(board, cell)) > 1)
    board[quiet] = next(d for d in puzzles.candidates(board, quiet) if d != solution[quiet])
    loud = next(cell for cell in empty[16:] if cell not in puzzles.PEERS[quiet] | {quiet})
    board[loud] = max(givens[cell] for cell in puzzles.COLUMNS[loud % 9])
    entries[quiet], entries[loud] = board[quiet], board[loud]

    truth = Truth("half-done.jpg", givens, entries, tags="paper,handwriting,notes")
    player = pencil(rng, inset(page, *PUZZLE))
    for cell in empty:
        notes = puzzles.candidates(board, cell)
        if entries[cell]:
            player.entry(cell, entries[cell])
        elif len(notes) == 2 and solution[cell] in notes and len(truth.notes) < 7:
            truth.notes[cell] = notes
            player.notes(cell, notes)
    return photograph(rng, page, View((1100, 1100), (5.7, 7.3), 12.6, 2.5, (3, 8), 0.08), truth)


def curled(rng: Rng) -> Truth:
    givens, _ = puzzles.make(rng, 26)
    page = newsprint.sudoku_page(CELL, "No. 410")
    print_grid(inset(page, *PUZZLE), givens, "texgyreschola-bold.otf")
    view = View((1100, 1000), (6.3, 7.2), 16, turn=9, tilt=(-8, 24), curl=1.1)
    truth = Truth("curled.jpg", givens, tags="paper,curled,angled,shadow")
    return photograph(rng, page, view, truth, shadow=0.42)


def two_grids(rng: Rng) -> Truth:
    givens, _ = puzzles.make(rng, 30)
    page = newsprint.sudoku_page(CELL, "No. 411", clear_foot=True)
    print_grid(inset(page, *PUZZLE), givens, SANS_BOLD)
    write(page, "Yesterday's solution", 1, 14.2, 0.36, SANS_BOLD)
    newsprint.column(page, 1, 14.8, 18.2, 4.3)
    print_grid(inset(page, 5.8, 14, 4.2 / 9), puzzles.full_grid(rng))
    view = View((1000, 1400), (6.4, 9.7), 14.4, turn=-1.5, tilt=(2, 5))
    return photograph(rng, page, view, Truth("two-grids.jpg", givens, tags="paper,several-grids"))


def crossword(rng: Rng) -> Truth:
    page = newsprint.page(CELL, "Crossword", "")
    newsprint.print_crossword(inset(page, *PUZZLE), rng)
    view = View((800, 800), (6, 7.2), 14, turn=3, tilt=(4, 10))
    return photograph(rng, page, view, Truth("crossword.jpg", tags="paper,not-sudoku"))


def no_grid(rng: Rng) -> Truth:
    page = newsprint.page(CELL, "Letters", "")
    for x in (1, 5.7):
        newsprint.column(page, x, 3.6, 13.3, 4.3)
    view = View((800, 600), (8, 5.5), 19, turn=-6, tilt=(0, 14))
    return photograph(rng, page, view, Truth("no-grid.jpg", tags="paper,not-sudoku"))


def colour(code: str) -> Array:
    return np.array(list(bytes.fromhex(code))[::-1], np.float32) / 255


def app(title: str, background: Array, text: Array, size: int = 9) -> tuple[Canvas, Canvas]:
    """A phone's screen with a title and a keypad, and the part of it that is the grid."""
    screen = Canvas(np.tile(background, (14 * APP_CELL, 10 * APP_CELL, 1)), APP_CELL, APP_CELL / 2)
    write(screen, title, 0, 0.5, 0.55, "Inter-SemiBold.otf", text)
    write(screen, "04:17", 7.9, 0.55, 0.38, APP_FONT, text)
    for n in range(size):
        write(screen, str(n + 1), (n + 0.5) * 9 / size - 0.25, 12, 0.8, APP_FONT, colour("5b8def"))
    return screen, inset(screen, *APP_GRID, 9 / size)


def rule_app(grid: Canvas, thin: Array, heavy: Array, box: tuple[int, int] = (3, 3)) -> None:
    size = box[0] * box[1]
    for every, tone, width in [((1, 1), thin, 0.02), (box, heavy, 0.05)]:
        for at in range(0, size + 1, every[0]):
            grid.box(at - width / 2, 0, at + width / 2, size, tone)
        for at in range(0, size + 1, every[1]):
            grid.box(0, at - width / 2, size, at + width / 2, tone)


def screenshot(screen: Canvas, truth: Truth) -> Truth:
    options = [cv2.IMWRITE_PNG_COMPRESSION, 9]
    cv2.imwrite(str(FOLDER / truth.file), camera.to_bytes(screen.pixels), options)
    truth.corners = (GRID_CORNERS + APP_GRID) * APP_CELL + screen.margin if truth.givens else None
    return truth


def screenshot_dark(rng: Rng) -> Truth:
    givens, solution = puzzles.make(rng, 28)
    screen, grid = app("Sudoku", colour("15171e"), colour("e8eaf0"))
    empty = [int(cell) for cell in rng.permutation(81) if not givens[cell]]
    entries = [solution[cell] if cell in empty[:12] else 0 for cell in range(81)]
    truth = Truth("screenshot-dark.png", givens, entries, tags="screenshot,dark,notes")
    y, x = divmod(empty[-1], 9)
    grid.box(0, y, 9, y + 1, colour("232836"))
    grid.box(x, 0, x + 1, 9, colour("232836"))
    grid.box(x, y, x + 1, y + 1, colour("2f4470"))
    rule_app(grid, colour("3a3f4d"), colour("8d94a6"))
    large, small = typeface(APP_FONT, 0.5, APP_CELL), typeface(APP_FONT, 0.19, APP_CELL)
    board = [max(pair) for pair in zip(givens, entries, strict=True)]
    for cell in np.flatnonzero(board).tolist():
        tone = colour("e8eaf0" if givens[cell] else "6fa0ff")
        grid.stamp(large.cover(str(board[cell])), *middle(cell), tone)
    for cell in empty[12:22]:
        truth.notes[cell] = puzzles.candidates(board, cell)
        for digit in truth.notes[cell]:
            place = middle(cell) + (np.array(divmod(digit - 1, 3))[::-1] - 1) * 0.3
            grid.stamp(small.cover(str(digit)), place[0], place[1], colour("a3a9b8"))
    return screenshot(screen, truth)


def killer(rng: Rng) -> Truth:
    solution, cages = puzzles.full_grid(rng), ruling.random_cages(rng)
    for cell in range(81):
        if any(cages[n] == cages[cell] and solution[n] == solution[cell] for n in range(cell)):
            cages[cell] = cell
    screen, grid = app("Killer sudoku", colour("ffffff"), INK)
    rule_app(grid, colour("c4c9d4"), colour("30384a"))
    ruling.cage(grid, rng, cages, 0.35, 0.02)
    for first in sorted(set(cages)):
        total = str(sum(solution[cell] for cell in range(81) if cages[cell] == first))
        y, x = divmod(first, 9)
        grid.box(x + 0.04, y + 0.04, x + 0.12 + 0.14 * len(total), y + 0.3, 1.0)
        write(grid, total, x + 0.07, y + 0.17, 0.23, APP_FONT)
    large = typeface(APP_FONT, 0.44, APP_CELL)
    for cell in rng.choice(81, 24, replace=False).tolist():
        grid.stamp(large.cover(str(solution[cell])), *middle(cell), INK)
    return screenshot(screen, Truth("killer.png", tags="screenshot,not-sudoku"))


def six_by_six(_: Rng) -> Truth:
    screen, grid = app("Mini sudoku", colour("ffffff"), INK, size=6)
    rule_app(grid, colour("b0b6c3"), colour("30384a"), box=(3, 2))
    large = typeface(APP_FONT, 0.48, grid.cell)
    for cell, digit in enumerate("1.3..6.5.1..2..5.4.6.2.1..2.4.6..3.2"):
        if digit != ".":
            grid.stamp(large.cover(digit), cell % 6 + 0.5, cell // 6 + 0.5, INK)
    return screenshot(screen, Truth("six-by-six.png", tags="screenshot,not-sudoku"))


def other_kinds() -> None:
    """A newspaper page for each puzzle of samples/kinds/puzzles.jsonl, which gridlens generated."""
    face = load_face(font_file(SANS))
    assert face is not None
    for seed, line in enumerate((FOLDER / "kinds" / "puzzles.jsonl").read_text().splitlines()):
        rng, game = np.random.default_rng(seed), json.loads(line)
        puzzle, page = (
            kind_pages.Puzzle.of_game(game),
            newsprint.page(CELL, game["name"].title(), ""),
        )
        grid = kind_pages.draw(rng, puzzle, face, CELL * 10 / (puzzle.size + 1)).pixels
        inset(page, *PUZZLE).pixels[: len(grid), : len(grid)] *= grid
        side = 900 if puzzle.cages else 640
        view = View((side, side), (5.6, 7.2), 12.8, turn=seed - 2.5, tilt=(-3, 9), curl=0.1)
        photograph(rng, page, view, Truth(f"kinds/{game['name']}.jpg"))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    makers: list[Callable[[Rng], Truth]] = [
        newspaper,
        half_done,
        curled,
        screenshot_dark,
        two_grids,
    ]
    makers += [crossword, killer, six_by_six, no_grid]
    truths = [make(np.random.default_rng(seed)) for seed, make in enumerate(makers)]
    write_manifest(FOLDER / "truth.tsv", truths)
    other_kinds()


if __name__ == "__main__":
    main()
