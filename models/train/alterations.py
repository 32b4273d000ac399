"""What befalls a photo of a puzzle: a finger, a chat app, a scanner, glare, a hard pencil."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from common import SHARED, Array, Rng, pick

# Pixels to a cell, and cells of margin, on the flat sheet that things are drawn on.
CELL, MARGIN = 48, 4
SIDE = (9 + 2 * MARGIN) * CELL
# Blue, green and red, under white light.
SKINS = [(189, 208, 240), (150, 180, 224), (120, 140, 190), (85, 115, 165), (50, 65, 100)]
METALS = [(60, 110, 175), (175, 175, 180), (80, 170, 200), (120, 125, 125)]
# A newspaper's grid is about this wide.
GRID_INCHES = 3.5


@dataclass
class Page:
    """A photo, where its grid is, and its labels as 81 characters each."""

    pixels: Array
    corners: Array
    givens: str
    entries: str
    quality: int = 90

    def warp(self) -> Array:
        flat = (np.array([[0, 0], [9, 0], [9, 9], [0, 9]]) + MARGIN) * CELL
        return cv2.getPerspectiveTransform(flat.astype(np.float32), self.corners.astype(np.float32))

    def lay_on(self, layer: Array) -> Array:
        """A flat layer, seen as the photo sees the grid."""
        return cv2.warpPerspective(layer, self.warp(), self.pixels.shape[1::-1])

    def paper(self) -> Array:
        inside = self.lay_on(np.pad(np.ones((9 * CELL, 9 * CELL), np.uint8), MARGIN * CELL))
        return np.asarray(np.median(self.pixels[inside > 0][::7], axis=0))

    def resize(self, zoom: float) -> None:
        self.pixels = cv2.resize(self.pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        self.corners = self.corners * zoom

    def width(self) -> float:
        return float(np.linalg.norm(self.corners - np.roll(self.corners, 1, axis=0), axis=1).mean())

    def is_light_on_dark(self) -> bool:
        """Whether the middles of the givens' cells stray further above their paper than below."""
        grey = cv2.cvtColor(self.pixels, cv2.COLOR_BGR2GRAY)
        flat = cv2.warpPerspective(grey, self.warp(), (SIDE, SIDE), flags=cv2.WARP_INVERSE_MAP)
        places = [middle(n).tolist() for n, digit in enumerate(self.givens) if digit != "0"]
        cells = [cv2.getRectSubPix(flat, (CELL * 3 // 4, CELL * 3 // 4), at) for at in places]
        return bool(sum(np.mean(cell) - np.median(cell) for cell in cells) > 0)

    def darkness(self) -> Array:
        """The page as if evenly lit: 0 for its paper, and 1 for the ink of a usual given."""
        grey, cell = cv2.cvtColor(self.pixels, cv2.COLOR_BGR2GRAY), int(self.width() / 9)
        paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((cell // 2, cell // 2), np.uint8))
        lit = np.maximum(cv2.blur(paper, (cell // 2, cell // 2)), 1)
        dark = np.asarray(1 - grey / lit, np.float32)
        deepest = cv2.dilate(dark, np.ones((cell // 2, cell // 2), np.uint8))
        middles = [middle(n) for n, digit in enumerate(self.givens) if digit != "0"]
        x, y = cv2.perspectiveTransform(np.array([middles]), self.warp())[0].astype(int).T
        inks = deepest[y.clip(0, len(grey) - 1), x.clip(0, len(grey[0]) - 1)]
        return np.asarray(dark / max(float(np.median(inks)), 0.05))


def middle(cell: int) -> Array:
    return np.asarray((np.array([cell % 9, cell // 9]) + MARGIN + 0.5) * CELL)


def covered(rng: Rng, page: Page) -> None:
    """A finger, a coin or a pen lies on one given."""
    at = middle(pick(rng, [cell for cell, digit in enumerate(page.givens) if digit != "0"]))
    pen = tuple(rng.integers(0, 256, 3))
    colour, width, length = pick(
        rng,
        [
            (pick(rng, SKINS), rng.uniform(0.9, 1.4), 4),
            (pick(rng, METALS), rng.uniform(0.85, 1.5), 0),
            (pen, rng.uniform(0.7, 0.95), 6),
        ],
    )
    outwards = at - SIDE / 2 + rng.normal(0, CELL, 2)
    end = at + outwards / np.hypot(*outwards) * length * CELL
    mask = np.zeros((SIDE, SIDE), np.uint8)
    cv2.line(mask, at.astype(int).tolist(), end.astype(int).tolist(), 255, int(width * CELL))
    # Half of them are flat, and half are round and so darker towards their edge.
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3) / (width * CELL / 2)
    shade = 1 - pick(rng, [0.0, 0.35]) * (1 - np.minimum(depth, 1)) ** 2
    opacity = page.lay_on(cv2.GaussianBlur(mask, (0, 0), 1.5))[..., None] / np.float32(255)
    lit = np.array(colour) * np.minimum(page.paper() / 235, 1)
    thing = page.lay_on(shade.astype(np.float32))[..., None] * lit.astype(np.float32)
    page.pixels = (page.pixels * (1 - opacity) + thing * opacity).astype(np.uint8)


def forwarded(_: Rng, page: Page) -> None:
    """Reduced to 640 pixels at JPEG quality 45, as by a chat app."""
    page.resize(min(1, 640 / max(page.pixels.shape)))
    page.quality = 45


def scanned(_: Rng, page: Page) -> None:
    """Black and white at 100 dpi. Like a scanner, it lights the page evenly."""
    page.resize(min(1, 100 * GRID_INCHES / page.width()))
    paper, ink = 255, 0
    if page.is_light_on_dark():
        page.pixels, paper, ink = 255 - page.pixels, ink, paper
    page.pixels = np.where(page.darkness() < 0.55, paper, ink).astype(np.uint8)


def bleached(rng: Rng, page: Page) -> None:
    """So over-exposed that thin lines are lost."""
    left = np.clip(page.darkness() - rng.uniform(0.35, 0.6), 0, 1)
    page.pixels = (255 * (1 - left)).astype(np.uint8)


@cache
def handwriting() -> tuple[Array, Array, Array]:
    found = np.load(SHARED / "digits" / "swiss-handwriting.npz")
    return found["images"], found["digits"], found["writers"]


def faint(rng: Rng, page: Page) -> None:
    """Half of the empty cells get a digit in hard pencil. Not for pages that have notes."""
    images, digits, writers = handwriting()
    own = np.flatnonzero(writers == pick(rng, sorted(set(writers))))
    layer, entries = np.zeros((SIDE, SIDE), np.float32), list(page.entries)
    for cell in range(81):
        if page.givens[cell] == entries[cell] == "0" and rng.random() < 0.5:
            chosen, side = rng.choice(own), int(rng.uniform(0.75, 0.9) * CELL)
            ink = 255 - cv2.resize(images[chosen], (side, side), interpolation=cv2.INTER_AREA)
            left, top = (middle(cell) - side / 2 + rng.normal(0, 1.5, 2)).astype(int)
            layer[top : top + side, left : left + side] = ink / ink.max()
            entries[cell] = str(digits[chosen])
    darkness = page.lay_on(layer)[..., None] * np.float32(rng.uniform(0.08, 0.25))
    page.pixels, page.entries = (page.pixels * (1 - darkness)).astype(np.uint8), "".join(entries)


ALTERATIONS: dict[str, Callable[[Rng, Page], None]] = {
    alter.__name__: alter for alter in (covered, forwarded, scanned, bleached, faint)
}
