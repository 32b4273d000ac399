"""Makes hard photos with known truth: a newspaper on a table, curled, tilted and badly lit.

    python photos.py OUT_DIR [--count N] [--seed N]

writes the photos and their manifest, `truth.tsv`.
"""

import argparse
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

import camera
import newsprint
import puzzles
import ruling
from common import Array, Label, Rng, blank_labels, chance, pick
from glyphs import bank
from ink import Canvas, Type
from writing import Player, middle

GRID_CORNERS = np.array([[0, 0], [9, 0], [9, 9], [0, 9]])


@dataclass
class Truth:
    """A row of a manifest."""

    file: str
    givens: list[int] | None = None
    entries: list[int] | None = None
    notes: dict[int, list[int]] = field(default_factory=dict)
    corners: Array | None = None
    tags: str = "paper"

    def row(self) -> str:
        grids = [puzzles.text(grid) if grid else "" for grid in (self.givens, self.entries)]
        notes = ",".join(cell_name(cell) for cell in sorted(self.notes))
        corners = "" if self.corners is None else ",".join(f"{n:.0f}" for n in self.corners.flat)
        columns = [self.file, *grids, notes, corners, self.tags, "rendered"]
        return "\t".join(column or "-" for column in columns)


def cell_name(cell: int) -> str:
    return f"r{cell // 9 + 1}c{cell % 9 + 1}"


def write_manifest(path: Path, truths: list[Truth]) -> None:
    header = "file\tgivens\tentries\tnotes\tcorners\ttags\tlabels"
    path.write_text("\n".join([header, *(truth.row() for truth in truths), ""]))


@dataclass
class View:
    """Where the camera is. Lengths are in the page's cells, and angles in degrees."""

    size: tuple[int, int]  # of the photo, in pixels
    target: tuple[float, float]  # the place on the page that is in the middle
    span: float  # how much of the page the photo's width takes in
    turn: float = 0
    tilt: tuple[float, float] = (0, 0)
    curl: float = 0  # how far the page's left side has risen

    def to_page(self) -> Array:
        """For each pixel of the photo, the place on the page that it shows."""
        width, height = self.size
        y, x = np.mgrid[:height, :width].astype(np.float32) + 0.5
        x, y = (x - width / 2) / width, (y - height / 2) / width
        across, down = np.radians(self.tilt).tolist()
        depth = np.maximum(1 + np.tan(across) * x + np.tan(down) * y, 0.2) / self.span
        x, y = x / depth / np.cos(across), y / depth / np.cos(down)
        cos, sin = np.cos(np.radians(self.turn)), np.sin(np.radians(self.turn))
        x, y = cos * x + sin * y + self.target[0], cos * y - sin * x + self.target[1]
        rise = self.curl * (np.exp(-np.maximum(x, -2) / 4) + 0.25 * np.sin(x / 1.9))
        return np.stack([x - rise * 0.6, y + rise * (1.3 - y / 12)], axis=-1).astype(np.float32)


def table(rng: Rng, places: Array) -> Array:
    """Wood, with its grain along the page."""
    grain = cv2.resize(rng.standard_normal((260, 7), np.float32), (512, 512), None, 0, 0, 2)
    across, down = (places[..., n] * np.float32(14) + 100 for n in (0, 1))
    seen = cv2.remap(grain, across, down + across / 9, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)
    return np.asarray(np.array([0.24, 0.38, 0.55], np.float32) * (1 + 0.07 * seen[..., None]))


def shoot(rng: Rng, page: Canvas, view: View) -> tuple[Array, Array]:
    """The page on a table in even light, and where the corners of its puzzle are."""
    places = view.to_page()
    across, down = (places[..., n] * np.float32(page.cell) - 0.5 for n in (0, 1))
    fibres = cv2.GaussianBlur(camera.noise(rng, *page.pixels.shape[:2]), (0, 0), 1.1)
    softening = max(0.3, 0.45 * page.cell * view.span / view.size[0])
    paper = cv2.GaussianBlur(page.pixels * (1 + 0.035 * fibres[..., None]), (0, 0), softening)
    seen = cv2.remap(paper, across, down, cv2.INTER_LINEAR)
    cover = cv2.remap(np.ones(paper.shape[:2], np.float32), across, down, cv2.INTER_LINEAR)
    shadow = 1 - 0.7 * cv2.blur(cover, (25, 25))
    shading = 1 - 0.3 * view.curl * np.exp(-np.maximum(places[..., 0], 0) / 2.5)
    photo = seen * shading[..., None] + table(rng, places) * ((1 - cover) * shadow)[..., None]
    nearest = [np.square(places - c).sum(axis=-1).argmin() for c in GRID_CORNERS + newsprint.PUZZLE]
    corners = np.array([divmod(n, view.size[0])[::-1] for n in nearest]) + 0.5
    return photo.astype(np.float32), corners


def play(player: Player, givens: list[int], solution: list[int], truth: Truth) -> None:
    """Fills in about half of the empty cells, and notes the candidates of some others."""
    rng, empty = player.rng, [cell for cell in range(81) if not givens[cell]]
    truth.entries = [0] * 81
    for cell in empty:
        if chance(rng, 0.5):
            truth.entries[cell] = solution[cell]
            player.entry(cell, solution[cell])
    board = [max(pair) for pair in zip(givens, truth.entries, strict=True)]
    for cell in empty:
        notes = puzzles.candidates(board, cell)
        if not board[cell] and 1 < len(notes) < 4 and chance(rng, 0.6):
            truth.notes[cell] = notes
            player.notes(cell, notes)
    truth.tags += ",handwriting,notes"


def random_puzzle_page(rng: Rng, truth: Truth, worked: bool) -> Canvas:
    """A puzzle in a style, a face and a hand that the model was not trained on."""
    page, glyphs = newsprint.sudoku_page(64), bank("test")
    givens, solution = puzzles.make(rng, int(rng.integers(26, 38)))
    truth.givens = givens
    grid = Canvas(np.ones((640, 640), np.float32), 64, 32)
    if chance(rng, 0.3):
        ruling.shade(grid, rng, 1, screen=False)
    unruled = grid.pixels.copy()
    # Some styles have white lines, which this paper would not show.
    while (unruled - grid.pixels).max() < 0.2:
        ruling.rule(grid, rng, 1, 0.1)
    type_ = Type(pick(rng, glyphs.faces), rng.uniform(0.45, 0.7), 64)
    for cell in np.flatnonzero(givens).tolist():
        grid.stamp(type_.cover(str(givens[cell])), *middle(cell), 0.1)
    if worked:
        labels = blank_labels()
        play(Player(rng, glyphs, grid, labels, 0.15), givens, solution, truth)
        assert labels[:, Label.DIGIT].tolist() == truth.entries
    newsprint.inset(page, *newsprint.PUZZLE).pixels[:640, :640] *= grid.pixels[..., None]
    return page


def hard_photo(rng: Rng, truth: Truth, worked: bool) -> Array:
    page = random_puzzle_page(rng, truth, worked)
    view = View(
        size=(1000, 1000),
        target=(5.5 + rng.normal(0, 0.4), 7.8 + rng.normal(0, 0.4)),
        span=rng.uniform(15, 20 if worked else 30),
        turn=rng.normal(0, 8) + 90 * pick(rng, [0, 0, 0, 1, 2, 3]),
        tilt=(rng.uniform(-20, 20), rng.uniform(-35, 35)),
        curl=rng.uniform(0, 0.9) * rng.random(),
    )
    photo, truth.corners = shoot(rng, page, view)
    cast = np.array([rng.uniform(0.7, 1), rng.uniform(0.9, 1), 1]) * rng.uniform(0.6, 1.1)
    photo = photo * camera.light(rng, *view.size)[..., None] * cast.astype(np.float32)
    photo = camera.blurred(rng, photo, rng.uniform(0.4, 1.3 if worked else 2))
    return camera.sensed(rng, photo, rng.uniform(0.003, 0.025), int(rng.integers(45, 90)))


def make_photos(folder: Path, count: int, seed: int, worked: float) -> list[Truth]:
    folder.mkdir(parents=True, exist_ok=True)
    truths = [Truth(f"photo-{number:03}.jpg") for number in range(count)]
    for number, truth in enumerate(truths):
        rng = np.random.default_rng([seed, number])
        cv2.imwrite(str(folder / truth.file), hard_photo(rng, truth, chance(rng, worked)))
    write_manifest(folder / "truth.tsv", truths)
    return truths


def main() -> None:
    parser = argparse.ArgumentParser(description="Make hard photos with known truth.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    make_photos(args.folder, args.count, args.seed, worked=0.4)


if __name__ == "__main__":
    main()
