"""Digits as pen strokes, in the forms that the scanned sets have few of."""

import cv2
import numpy as np

from common import Array, Rng, pick

# Each form is strokes separated by `/`. A stroke is a smooth curve through points `xy`,
# on a 10 by 10 lattice with y downwards.
FORMS = {
    1: ["50 59", "23 50/50 59", "15 60/60 69", "32 50/50 59/29 89", "23 50/50 59/19 89",
        "07 50/50 79", "41 50/50 59", "15 44 60/60 69", "24 60/60 59/29 99"],
    2: ["12 30 60 72 55 19/19 89", "22 40 71 64 38 19 07 27 59 88", "11 40 71 54 19/19 48 89",
        "10 60 71 18 29 89", "23 12 30 60 73 46 19/19 89"],
    3: ["11 40 71 63 34/34 65 87 59 18", "10 70/70 34/34 64 77 59 18", "20 60 62 44/44 75 68 29",
        "12 30 60 62 44/44 75 77 59 29 17"],
    4: ["50 06/06 96/63 69", "10 15/15 85/70 79", "60 06/06 96/60 69", "20 13 25 55 73/70 69",
        "40 15 26 86/64 59", "30 05/05 95/61 59"],
    5: ["20 14/14 43 75 77 49 18/20 80", "80 30/30 24/24 54 76 58 19", "80 40 22 34 66 58 19",
        "21 24/24 64 77 49 18/31 90"],
    6: ["60 32 16 28 59 77 65 45 17", "71 50 22 16 39 69 77 54 26", "40 14 18 49 87 75 46 39",
        "50 24 17 39 68 66 26"],
    7: ["10 80/80 39", "10 80/80 39/25 85", "12 10/10 80/80 54 49", "11 41 70/70 59/25 94",
        "13 10/10 70/70 69", "12 10/10 80/80 39/35 85", "01 70/70 65 49/35 85",
        "10 12 32 70/70 49/26 86"],
    8: ["71 40 21 33 66 78 49 18 26 63 71", "40 21 23 44 63 61 40/44 16 28 49 78 76 44",
        "60 30 22 55 68 39 27 54 80", "44 22 40 62 44 27 49 67 44"],
    9: ["71 40 12 24 54 71/71 69", "71 40 12 24 54 71/71 76 59 18", "70 30 13 34 71/71 39",
        "61 40 12 25 54 71/71 75 68 49 28", "74 35 13 30 60 73 67 39"],
}  # fmt: skip

# The same digits as haste leaves them: loops that stay open, and corners that are cut.
HASTY_FORMS = {
    1: ["60 49", "40 54 59", "34 60 59", "06 33 60/60 69", "33 50 59 78", "26 61/50 69"],
    2: ["21 50 62 38 19 48 88", "31 50 62 46 29 17 37 69", "11 61 19/19 99", "20 51 37 28 88"],
    3: ["20 61 44 76 39", "10 61 33/33 76 58 29", "21 50 53 44 66 69 38", "10 70 43/43 67 29"],
    4: ["30 15 74/62 59", "40 05 85/73 69", "20 14 45 72/72 69", "60 15 95/61 69",
        "30 16 96/65 69"],
    5: ["80 30 24 65 68 29", "30 24 65 57 19/41 91", "30 34 66 49 28/30 70", "70 31 33 66 49 19"],
    6: ["60 24 28 59 76 46", "50 15 29 68 66 37", "70 33 18 49 77 55 18", "40 25 38 68 66 47"],
    7: ["11 70 49", "20 70 59/34 84", "12 20 71 59", "10 61 49/16 85", "02 31 70/70 69/45 95"],
    8: ["70 31 23 67 49 27 54 71", "60 21 44 67 49 38 44 81", "51 21 23 57 49 28 53 70"],
    9: ["60 21 13 34 72/71 69", "50 21 23 44 71 66 59", "61 30 12 34 62/62 67 49 18",
        "60 31 23 43 62 49", "51 30 12 24 53/60 76 59 28", "70 31 14 44 71/72 79"],
}  # fmt: skip

_T = np.linspace(0, 1, 7)[:, None]
_CATMULL_ROM = np.hstack([_T**0, _T, _T**2, _T**3]) @ (
    np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
)


def smooth(points: Array) -> Array:
    """A curve through the points."""
    padded = np.vstack([points[:1], points, points[-1:]])
    return np.vstack([_CATMULL_ROM @ padded[i : i + 4] for i in range(len(points) - 1)])


def draw_digit(rng: Rng, digit: int, form: str | None = None, wobble: float = 0.36) -> Array:
    """A digit about 46 pixels high, light on a black square of 64."""
    form = form or pick(rng, FORMS[digit])
    # A lattice point moves alike in every stroke, so that corners stay joined.
    moved = rng.normal(0, wobble, (10, 10, 2))
    scale = np.array([rng.uniform(2.9, 4.2), 5.0])
    glyph = np.zeros((64, 64), np.uint8)
    for stroke in form.split("/"):
        lattice = np.array([[int(x), int(y)] for x, y in map(list, stroke.split())])
        points = lattice + moved[lattice[:, 0], lattice[:, 1]]
        points += rng.normal(0, wobble / 3, points.shape)
        curve = (smooth(points) - 4.5) * scale + 32
        cv2.polylines(glyph, [(curve * 16).astype(np.int32)], False, (255,), 2, cv2.LINE_AA, 4)
    return glyph
