"""Flat grids from the photos that are marked for training, cut by the product's own code."""

import subprocess
import zlib
from collections.abc import Iterator

import cv2
import numpy as np

import camera
import tiles
from common import (
    CELL,
    MARGIN,
    ROOT,
    SHARED,
    SIDE,
    UNKNOWN,
    WORK,
    Array,
    Label,
    Page,
    Rng,
    Split,
    blank_labels,
    chance,
    pick,
    read_manifest,
)
from glyphs import bank, font_file, load_face
from ink import Canvas, Type
from writing import Player

SETS = ("newspaper", "pencil", "random-digits")
# The best pose must match the label this many times better than the next, or the grid was
# badly fitted.
POSE_LEAD = 1.08


def cell_index(name: str) -> int:
    return (int(name[1]) - 1) * 9 + int(name[3]) - 1


def labels_of(row: dict[str, str]) -> Array:
    labels = blank_labels()
    entries = row["entries"].replace("-", "0" * 81)
    for cell, (given, entry) in enumerate(zip(row["givens"], entries, strict=True)):
        if given != "0":
            role = UNKNOWN if "unsplit" in row["tags"] else 0
            labels[cell, [Label.DIGIT, Label.HAND]] = int(given), role
        elif entry == "?":
            labels[cell] = UNKNOWN
        elif entry != "0":
            labels[cell, [Label.DIGIT, Label.HAND]] = int(entry), 1
    for name in set(row["notes"].split(",")) - {"-"}:
        labels[cell_index(name), [Label.HAS_NOTES, Label.NOTES]] = 1, UNKNOWN
    return labels


def upright(flat: Array, labels: Array, templates: list[Array]) -> Array | None:
    """The flat grid in the pose where its cells look most like their labels."""

    def match(picture: Array) -> float:
        cut = tiles.of_page(picture)[:, 6:-6, 8:-8]
        return sum(
            float(cv2.matchTemplate(cut[cell], templates[digit], cv2.TM_CCOEFF).max())
            for cell, digit in enumerate(labels[:, Label.DIGIT])
            if digit > 0
        )

    pictures = [np.ascontiguousarray(tiles.posed(flat, pose)) for pose in range(8)]
    scores = np.array([match(picture) for picture in pictures])
    second, best = np.argsort(scores)[-2:]
    return pictures[best] if scores[best] > POSE_LEAD * scores[second] else None


def without_slips(flat: Array, labels: Array) -> Array:
    """Drops the labels that the pixels plainly deny: the sources have a few."""
    ink = tiles.of_page(flat)[:, 14:-14, 14:-14].reshape(81, -1)
    depth = np.percentile(ink, 95, axis=1) - np.percentile(ink, 20, axis=1)
    empty = (labels[:, Label.DIGIT] == 0) & (labels[:, Label.HAS_NOTES] == 0)
    slips = (empty & (depth > 0.45)) | ((labels[:, Label.DIGIT] > 0) & (depth < 0.06))
    return np.where(slips[:, None], UNKNOWN, labels).astype(np.int16)


def digit_templates() -> list[Array]:
    face = load_face(font_file("texgyreheros-regular.otf"))
    assert face is not None
    templates = []
    for digit in range(10):
        canvas = Canvas(np.zeros((28, 22), np.float32), 1, 0)
        canvas.stamp(Type(face, 0.55, CELL).cover(str(digit)), 11, 14, 1.0)
        templates.append(cv2.GaussianBlur(canvas.pixels, (0, 0), 0.8))
    return templates


def photographed(split: Split) -> dict[str, Page]:
    """The split's photos by name. A sixth of the puzzles are kept for validation."""
    if not SHARED.exists():
        print(f"{SHARED} is missing: going on with rendered pages alone")
        return {}
    found, templates = {}, digit_templates()
    for name in SETS:
        rows = read_manifest(SHARED / "photos" / f"{name}-train.tsv")
        photos, folder = [SHARED / "photos" / row["file"] for row in rows], WORK / "flats" / name
        if not folder.exists():
            flatten = ["cargo", "run", "--release", "--example", "flatten", "--"]
            subprocess.run([*flatten, folder, *photos], cwd=ROOT, check=True)
        for row, photo in zip(rows, photos, strict=True):
            path = folder / f"{photo.stem}.png"
            held_out = zlib.crc32(row["givens"].encode()) % 6 == 0
            if held_out == (split == "validation") and path.exists():
                labels, flat = labels_of(row), cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
                if (flat := upright(np.asarray(flat), labels, templates)) is not None:
                    found[row["file"]] = Page(flat, without_slips(flat, labels))
    return found


def written_on(rng: Rng, page: Page, split: Split) -> Page:
    """The page, with another hand in its empty cells."""
    labels = page.labels.copy()
    empty = (labels[:, Label.DIGIT] == 0) & (labels[:, Label.HAS_NOTES] == 0)
    layer = Canvas(np.ones((SIDE, SIDE), np.float32), CELL, MARGIN)
    player = Player(rng, bank(split), layer, labels, rng.uniform(0, 0.3))
    player.fill(np.flatnonzero(empty).tolist(), rng.uniform(0.5, 1), pick(rng, [0, 0, 0, 0.5]))
    ink = cv2.GaussianBlur(layer.pixels, (0, 0), rng.uniform(0.3, 1.4))
    return Page(page.pixels * ink, labels)


def varied(originals: list[Page], copies: int) -> Iterator[Page]:
    """Each page as it is, and then under other light, through other lenses and meshes."""
    rng = np.random.default_rng(4)
    for original in originals:
        yield original
        for _ in range(copies - 1):
            page = Page(original.pixels * np.float32(1 / 255), original.labels)
            if chance(rng, 0.45):
                page = written_on(rng, page, "train")
            yield camera.photograph(rng, page, CELL, harshness=0.4)
