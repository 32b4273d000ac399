"""What light, a lens, a sensor and an imperfect mesh do to a page."""

from functools import cache

import cv2
import numpy as np

from common import CELL, MARGIN, SIDE, UNKNOWN, Array, Kind, Label, Page, Rng, chance, mark_as, pick

_MIDDLES = MARGIN + CELL // 2 + CELL * np.arange(9)


def field(rng: Rng, knots: int, width: int, height: int | None = None) -> Array:
    """Smooth noise, of about unit size, that changes `knots` times across the picture."""
    coarse = rng.standard_normal((knots, knots), np.float32)
    return cv2.resize(coarse, (width, height or width), interpolation=cv2.INTER_CUBIC)


@cache
def _static() -> Array:
    return np.random.default_rng(2).standard_normal((2400, 2400), np.float32)


def noise(rng: Rng, height: int, width: int) -> Array:
    y, x = rng.integers(2400 - height), rng.integers(2400 - width)
    return _static()[y : y + height, x : x + width]


def at_cells(picture: Array) -> Array:
    return picture[np.ix_(_MIDDLES, _MIDDLES)].reshape(81)


def misfit(rng: Rng, page: Page, cell: float, error: float) -> Page:
    """The flat grid, as a mesh that is off by about `error` pixels would cut it."""
    knots = int(rng.integers(2, 8))
    off = [(field(rng, knots, SIDE) + np.float32(rng.normal(0, 0.5))) * error for _ in range(2)]
    margin = (len(page.pixels) - 9 * cell) / 2
    steps = ((np.arange(SIDE) + 0.5 - MARGIN) * cell / CELL + margin - 0.5).astype(np.float32)
    across, down = steps[None, :] + off[0], steps[:, None] + off[1]
    pixels = cv2.remap(page.pixels, across, down, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    labels = page.labels.copy()
    distance = np.maximum(abs(at_cells(off[0])), abs(at_cells(off[1]))) / cell
    mark_as(labels, np.flatnonzero(distance > 0.22), UNKNOWN)
    mark_as(labels, np.flatnonzero((distance > 0.32) & (distance < 0.68)), Kind.HIDDEN)
    return Page(pixels, labels)


def light(rng: Rng, width: int, height: int) -> Array:
    """How much light falls on each pixel: gradients, hard shadows and creases."""
    amount: Array = np.exp(
        field(rng, int(rng.integers(2, 6)), width, height) * rng.uniform(0, 0.22)
    )
    if chance(rng, 0.3):
        edge = field(rng, pick(rng, [3, 4, 6, 12]), width, height) - rng.uniform(0, 0.8)
        amount *= 1 - rng.uniform(0.2, 0.7) * np.clip(edge * pick(rng, [3, 8, 30]), 0, 1)
    if chance(rng, 0.15):
        fold = field(rng, pick(rng, [2, 3, 7]), width, height)
        amount *= 1 + rng.uniform(-0.3, 0.2) * np.exp(-abs(fold) * rng.uniform(8, 50)) * (fold > 0)
    return np.asarray(amount / amount.max(), np.float32)


def cover_up(rng: Rng, page: Page) -> None:
    """Hides some cells under a reflection or a thumb."""
    mask: Array = np.zeros((SIDE, SIDE), np.float32)
    glare = chance(rng, 0.5)
    axes = int(rng.uniform(25, 60)), int(rng.uniform(40, 130))
    x, y = rng.integers(SIDE, size=2).tolist()
    cv2.ellipse(mask, (x, y), axes, rng.uniform(0, 180), 0, 360, (1.0,), -1)
    soft = int(rng.integers(15, 50)) if glare else 3
    mask = cv2.blur(mask, (soft, soft))
    tone = 1.05 if glare else rng.uniform(0.15, 0.65) + 0.05 * field(rng, 12, SIDE)
    page.pixels += (tone - page.pixels) * mask
    hidden = at_cells(cv2.blur(mask, (22, 26)))
    mark_as(page.labels, np.flatnonzero(hidden > (0.6 if glare else 0.15)), UNKNOWN)
    mark_as(page.labels, np.flatnonzero(hidden > (0.9 if glare else 0.5)), Kind.HIDDEN)


def blemish(rng: Rng, pixels: Array) -> None:
    """Specks, stains and stray pen marks."""
    marks = np.zeros(pixels.shape, np.uint8)
    for _ in range(rng.integers(3, 40)):
        x, y, dx, dy = rng.integers(len(pixels), size=2).tolist() + rng.normal(0, 2, 2).tolist()
        strength, width = (rng.uniform(30, 240),), int(rng.integers(1, 4))
        cv2.line(marks, (x, y), (int(x + dx), int(y + dy)), strength, width, cv2.LINE_AA)
    stains = np.clip(field(rng, 20, len(pixels)) - 1.3, 0, 1) * np.float32(rng.uniform(0, 0.35))
    pixels *= (1 - marks * np.float32(1 / 255)) * (1 - stains)


def blurred(rng: Rng, pixels: Array, radius: float) -> Array:
    """Out of focus or shaken, with a spread of about `radius` pixels."""
    if radius < 0.9 or chance(rng, 0.5):
        return cv2.GaussianBlur(pixels, (0, 0), radius, sigmaY=radius * rng.uniform(0.7, 1.2))
    reach = int(radius * 2.2) + 1
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    if chance(rng, 0.5):
        kernel = np.clip(radius * 1.8 + 0.5 - np.hypot(x, y), 0, 1)
    else:
        angle = rng.uniform(0, np.pi)
        off_line = abs(x * np.sin(angle) - y * np.cos(angle))
        kernel = np.clip(1.2 - off_line, 0, 1) * (np.hypot(x, y) <= reach)
    return cv2.filter2D(pixels, -1, (kernel / kernel.sum()).astype(np.float32))


def sensed(rng: Rng, pixels: Array, grain: float, quality: int) -> Array:
    """Bytes, after noise, the camera's sharpening, and JPEG."""
    speckle = noise(rng, *pixels.shape[:2])
    if chance(rng, 0.4):
        speckle = cv2.GaussianBlur(speckle, (0, 0), rng.uniform(0.6, 1.3)) * 2
    pixels = pixels + (speckle if pixels.ndim == 2 else speckle[..., None]) * np.float32(grain)
    if chance(rng, 0.3):
        soft = cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.8, 2.5))
        pixels += (pixels - soft) * np.float32(rng.uniform(0.3, 1.3))
    _, file = cv2.imencode(".jpg", to_bytes(pixels), [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_UNCHANGED))


def to_bytes(pixels: Array) -> Array:
    return cv2.convertScaleAbs(np.maximum(pixels, 0), alpha=255)


def resized(pixels: Array, width: float, height: float) -> Array:
    how = cv2.INTER_AREA if width < pixels.shape[1] else cv2.INTER_LINEAR
    return cv2.resize(pixels, (round(width), round(height)), interpolation=how)


def photograph(rng: Rng, page: Page, cell: float, harshness: float = 1) -> Page:
    """A flat grid, as the product would cut it from a photo or a screenshot of the page."""
    labels = page.labels
    screen = labels[:, Label.SCREEN].max() == 1
    error = rng.uniform(6, 14) if chance(rng, 0.015) else pick(rng, [0.4, 0.8, 1.3, 2.3])
    page = misfit(rng, page, cell, error * (0.6 if screen else 1))
    if screen and chance(rng, 0.7):
        side = SIDE * min(1, rng.uniform(0.55, 1.8))
        small = sensed(rng, resized(page.pixels, side, side), 0, int(rng.integers(50, 100)))
        return Page(resized(small, SIDE, SIDE), page.labels)

    if screen:
        waves = np.arange(SIDE, dtype=np.float32) * np.float32(rng.uniform(0.2, 2.5))
        moire = np.sin(waves + waves[:, None] * np.float32(rng.normal()) + 4 * field(rng, 3, SIDE))
        page.pixels *= 1 + np.float32(rng.uniform(0, 0.08)) * moire
    elif chance(rng, 0.4):
        blemish(rng, page.pixels)
    page.pixels *= light(rng, SIDE, SIDE)
    if chance(rng, 0.06):
        cover_up(rng, page)
    if chance(rng, 0.12):
        veil = np.clip(field(rng, 4, SIDE) * 0.4, 0, rng.uniform(0.2, 0.65))
        page.pixels += (1 - page.pixels) * veil

    # Small marks do not survive what large print does, so such pages are spared the worst.
    worst = 2.3 if labels[:, Label.HAND].max() == 1 else 3.2
    worst = 1.3 if labels[:, Label.HAS_NOTES].max() == 1 or screen else worst
    radius = 0.3 + (worst - 0.3) * rng.random() ** (1.2 if worst > 3 else 1.8) * harshness
    haze = np.float32(rng.uniform(0, 0.55) * rng.random() * harshness)
    pixels = blurred(rng, page.pixels, radius) * (1 - haze) + haze * page.pixels.mean()
    exposure = rng.uniform(0.3, 1.1) if chance(rng, 0.4) else rng.uniform(0.75, 1.15)
    scale = min(1, rng.uniform(0.35 if worst > 2 else 0.6, 1.7))
    pixels = resized(pixels * np.float32(exposure), SIDE * scale, SIDE * scale)
    grain = rng.uniform(0.002, 0.04) * rng.random() * exposure * harshness
    small = sensed(rng, pixels, grain, int(rng.integers(25 if scale > 0.6 else 55, 98)))
    return Page(resized(small, SIDE, SIDE), page.labels)
