"""Fits models/weights.txt to the networks that are in models/.

The pages are the training photos, written on in the validation hands, and rendered pages in the
validation faces and hands. No evaluation photo and no test hand is used.
"""

import json
import subprocess
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

import camera
import pages
from common import ROOT, SHARED, Array, Label, Rng
from glyphs import bank
from planting import Planted, plant
from product import BINARY

MODELS = ROOT / "models"
EVIDENCE = BINARY.parent / "examples" / "evidence"
# What each trait's weight is expected to be: from an earlier fit, and for the colours by judgement.
TRAITS = {"red": 0.8, "yellow": 0.8, "strength": 0.35, "stroke": 0.35, "height": 0.95, "twin": 0.8}
RENDERED_PAGES = 300
# A weight is expected to be about a half, give or take this. It matters only to one that the pages
# say little about.
SPREAD = 0.25
USUAL_WEIGHT = (0.5, SPREAD)
ANY_WEIGHT = (0, 20)
# A page whose digits were read worse than this was turned the wrong way, or its mesh is astray.
MIN_AGREEMENT = 0.7

Evidence = dict[str, Any]


@dataclass
class Labelled:
    """A picture, its printed and its handwritten digits by cell, and those in an unseen hand."""

    file: Path
    printed: dict[int, int]
    by_hand: dict[int, int]
    unseen: dict[int, int]


def by_cell(digits: str) -> dict[int, int]:
    return {cell: int(digit) for cell, digit in enumerate(digits) if digit in "123456789"}


def photographed(page: Planted) -> Labelled:
    by_hand = by_cell(page.row["entries"]) | page.digits
    return Labelled(page.file, by_cell(page.row["givens"]), by_hand, page.digits)


def rendered(rng: Rng, file: Path) -> Labelled:
    page = camera.photograph(rng, pages.paper_page(rng, bank("validation")), pages.DRAWN_CELL)
    cv2.imwrite(str(file), page.pixels)
    printed, by_hand = (
        {cell: int(page.labels[cell, Label.DIGIT]) for cell in np.flatnonzero(cells).tolist()}
        for cells in (page.labels[:, Label.HAND] == 0, page.labels[:, Label.HAND] == 1)
    )
    return Labelled(file, printed, by_hand, by_hand)


def with_evidence(labelled: list[Labelled]) -> Iterator[tuple[Labelled, list[Evidence]]]:
    command = [EVIDENCE, *(page.file for page in labelled)]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    for page, cells in zip(labelled, map(json.loads, lines), strict=True):
        if cells and (digits := page.printed | page.by_hand):
            agrees = [np.argmax(cells[n]["first_look"]) + 1 == digit for n, digit in digits.items()]
            if np.mean(agrees) > MIN_AGREEMENT:
                yield page, cells


def regress(features: Array, known: Array, truth: Array, prior: Array) -> Array:
    """The likeliest weights, if each choice has the log odds `known + features @ weights`.

    `prior` holds each weight's usual value and spread.
    """
    usual, firmness = prior[:, 0], prior[:, 1] ** -2.0
    weights, chosen = usual.copy(), (np.arange(len(truth)), truth)
    for _ in range(60):
        scores = known + features @ weights
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        centred = features - np.einsum("nc,nck->nk", chances, features)[:, None]
        slope = centred[chosen].sum(axis=0) - firmness * (weights - usual)
        curvature = np.einsum("nc,nck,ncl->kl", chances, centred, centred) + np.diag(firmness)
        # Half of Newton's step, which a whole one can overshoot.
        weights += np.linalg.solve(curvature, slope) / 2
    return np.asarray(weights)


def digit_weights(cells: list[Evidence], digits: list[int]) -> dict[str, float]:
    """For saying which digit a handwritten one is."""
    first = np.log(np.maximum([cell["first_look"] for cell in cells], 1e-30))
    close = np.array([cell["close_look"] for cell in cells])
    likeness, trust = np.array([cell["likeness"] for cell in cells]).transpose(2, 0, 1)
    features = np.stack([first, close, trust * likeness, trust], axis=2)
    prior = np.array([USUAL_WEIGHT, USUAL_WEIGHT, ANY_WEIGHT, ANY_WEIGHT])
    found = regress(features, np.zeros_like(first), np.array(digits) - 1, prior)
    names = ["first-look", "close-look", "likeness", "neutral-likeness"]
    return dict(zip(names, [*found[:3], -found[3] / found[2]], strict=True))


def trait_weights(cells: list[Evidence], is_by_hand: list[bool]) -> dict[str, float]:
    """For telling print from handwriting."""
    if not cells:
        return TRAITS
    traits, hand = (np.array([cell[name] for cell in cells]) for name in ("traits", "hand"))
    features, known = (np.stack([np.zeros_like(odds), odds], axis=1) for odds in (traits, hand))
    prior = np.array([(usual, SPREAD) for usual in TRAITS.values()])
    found = regress(features, known, np.array(is_by_hand, int), prior)
    return dict(zip(TRAITS, found, strict=True))


def fit(photos: list[Labelled], drawn: list[Labelled]) -> dict[str, float]:
    real = list(with_evidence(photos))
    seen = real + list(with_evidence(drawn))
    written = [(cells[n], digit) for page, cells in seen for n, digit in page.unseen.items()]
    written = [(cell, digit) for cell, digit in written if cell["close_look"]]
    # Rendered pages are grey and harsh. Traits that are fitted to them leave real photos in doubt.
    roles = [
        (cells[n], n in page.by_hand) for page, cells in real for n in page.printed | page.by_hand
    ]
    roles = [(cell, is_by_hand) for cell, is_by_hand in roles if any(cell["traits"])]
    print(f"{len(seen)} pages: {len(written)} digits to read, {len(roles)} to give a role")
    digits = digit_weights([cell for cell, _ in written], [digit for _, digit in written])
    return digits | trait_weights([cell for cell, _ in roles], [role for _, role in roles])


def write(weights: dict[str, float]) -> None:
    networks = b"".join((MODELS / name).read_bytes() for name in ("cell.onnx", "close.onnx"))
    checksum, file = str(zlib.adler32(networks)), MODELS / "weights.txt"
    lines = [
        "# Written by train/fit_weights.py, for the networks that have the checksum below.",
        *(f"{name} {weight:.2f}" for name, weight in weights.items()),
        f"networks {checksum}",
    ]
    file.write_text("\n".join([*lines, ""]))
    print(*lines[1:], sep="\n")


def photos_to_fit(rng: Rng, folder: Path) -> list[Labelled]:
    if not SHARED.exists():
        print(f"{SHARED} is missing: going on with rendered pages alone")
        return []
    return [photographed(page) for page in plant(rng, BINARY, "validation", folder, every=2)]


def main() -> None:
    # The networks are built into the program, which must have the new ones.
    build = ["cargo", "build", "--release", "--bin", "gridlens", "--example", "evidence"]
    subprocess.run(build, cwd=ROOT, check=True)
    # Not the seed of `measure_mistakes.py`, so that its digits are other ones.
    rng = np.random.default_rng(1)
    with tempfile.TemporaryDirectory() as folder:
        photos = photos_to_fit(rng, Path(folder))
        write(fit(photos, [rendered(rng, Path(folder, f"{n}.png")) for n in range(RENDERED_PAGES)]))


if __name__ == "__main__":
    main()
