"""Writes wrong and right digits on real test photos, and counts what `check` makes of them.

The hands are those of the test split, which nothing was trained or tuned on. For tuning,
`--validation` takes the validation split's hands, and the photos that are marked for training.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from common import SHARED, Array, Rng, Split, blank_labels, pick, read_manifest
from glyphs import bank
from ink import Canvas
from photos import GRID_CORNERS, cell_name
from product import BINARY, Answer, ask
from writing import Player

SETS: dict[Split, list[str]] = {
    "test": ["newspaper-test", "pencil-test"],
    "validation": ["newspaper-train", "pencil-train"],
}
CELL = 64
# Black, blue and pencil, as blue, green and red.
PENS = [(0.1, 0.1, 0.1), (0.6, 0.15, 0.1), (0.3, 0.3, 0.3)]
DIGITS_A_PHOTO = 20


def write_on(rng: Rng, photo: Array, corners: Array, digits: dict[int, int], split: Split) -> Array:
    layer = Canvas(np.ones((10 * CELL, 10 * CELL), np.float32), CELL, CELL / 2)
    player = Player(rng, bank(split), layer, blank_labels(), 0)
    player.untidiness, player.opacity = 0, rng.uniform(0.7, 1)
    player.height = rng.uniform(0.5, 0.75)
    for cell, digit in digits.items():
        player.entry(cell, digit)
    flat_corners = ((GRID_CORNERS + 0.5) * CELL).astype(np.float32)
    warp = cv2.getPerspectiveTransform(flat_corners, corners.astype(np.float32))
    ink = cv2.warpPerspective(
        cv2.GaussianBlur(1 - layer.pixels, (0, 0), 0.8), warp, photo.shape[1::-1]
    )
    return np.asarray(photo * (1 - ink[..., None] * (1 - np.array(pick(rng, PENS)))), np.uint8)


def choose_digits(rng: Rng, row: dict[str, str], solution: str) -> dict[int, int]:
    """Digits for some of the photo's empty cells. Every other one is wrong."""
    entries = row["entries"].replace("-", "0" * 81)
    empty = [
        cell
        for cell in rng.permutation(81).tolist()
        if row["givens"][cell] == entries[cell] == "0" and cell_name(cell) not in row["notes"]
    ]
    return {
        cell: (int(solution[cell]) - 1 + n % 2 * int(rng.integers(1, 9))) % 9 + 1
        for n, cell in enumerate(empty[:DIGITS_A_PHOTO])
    }


def tally(answer: Answer, digits: dict[int, int], solution: str) -> Counter[tuple[str, str]]:
    reported = {mistake["cell"] for mistake in answer.get("mistakes", [])}

    def outcome(cell: int) -> str:
        if cell_name(cell) in reported:
            return "called a mistake"
        if answer.get("basis") == "unconfirmed":
            return "not judged"
        return "asked about" if cell_name(cell) in answer["uncertain"] else "passed"

    return Counter(
        ("right" if str(digit) == solution[cell] else "wrong", outcome(cell))
        for cell, digit in digits.items()
    )


def report(title: str, counts: Counter[tuple[str, str]]) -> None:
    print(title)
    for truth in ("wrong", "right"):
        own = {outcome: n for (kind, outcome), n in sorted(counts.items()) if kind == truth}
        shares = ", ".join(f"{name} {n} ({n / sum(own.values()):.1%})" for name, n in own.items())
        print(f"  {sum(own.values())} {truth} digits: {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure `check` on planted mistakes.")
    parser.add_argument("--bin", type=Path, default=BINARY)
    parser.add_argument("--validation", action="store_true")
    args = parser.parse_args()
    binary, rng = args.bin, np.random.default_rng(0)
    split: Split = "validation" if args.validation else "test"
    at_once: Counter[tuple[str, str]] = Counter()
    confirmed = at_once.copy()
    rows = [row for name in SETS[split] for row in read_manifest(SHARED / "photos" / f"{name}.tsv")]
    with tempfile.TemporaryDirectory() as folder:
        for row in rows:
            source, planted = SHARED / "photos" / row["file"], Path(folder) / "planted.jpg"
            solution = ask(binary, "solve", row["givens"])[0].get("solution")
            if not solution or not (digits := choose_digits(rng, row, solution)):
                continue
            # The labelled corners of the newspapers are too loose to write by.
            corners = np.array(ask(binary, "read", source)[0]["corners"])
            photo = write_on(rng, np.asarray(cv2.imread(str(source))), corners, digits, split)
            cv2.imwrite(str(planted), photo, [cv2.IMWRITE_JPEG_QUALITY, 92])
            answer = ask(binary, "check", planted)[0]
            at_once += tally(answer, digits, solution)
            if not answer.get("sure"):
                answer = ask(binary, "check", planted, "--givens", row["givens"])[0]
            confirmed += tally(answer, digits, solution)
    report("At once:", at_once)
    report("Once the givens are confirmed, where `check` asks for that:", confirmed)


if __name__ == "__main__":
    main()
