"""Measures the reading of pencil marks on rendered photos, since no real ones label them."""

import argparse
import tempfile
from pathlib import Path

from photos import cell_name, make_photos
from product import BINARY, ask

PHOTOS = 60


def agreement(name: str, written: set[object], read: set[object]) -> str:
    right = len(written & read)
    precision, recall = right / max(len(read), 1), right / len(written)
    return f"{name}: {len(written)}, precision {precision:.1%}, recall {recall:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the reading of pencil marks.")
    parser.add_argument("--bin", type=Path, default=BINARY)
    binary = parser.parse_args().bin
    with tempfile.TemporaryDirectory() as folder:
        truths = make_photos(Path(folder), PHOTOS, seed=1, worked=1)
        answers = ask(binary, "read", *(Path(folder) / truth.file for truth in truths))
    written = {
        (truth.file, cell_name(cell)): "".join(map(str, digits))
        for truth in truths
        for cell, digits in truth.notes.items()
    }
    read = {
        (truth.file, cell): digits
        for truth, answer in zip(truths, answers, strict=True)
        for cell, digits in answer.get("notes", {}).items()
    }
    marks: list[set[object]] = [
        {(cell, digit) for cell, digits in notes.items() for digit in digits}
        for notes in (written, read)
    ]
    print(f"photos read: {sum('error' not in answer for answer in answers)} of {PHOTOS}")
    print(agreement("cells with notes", set(written), set(read)))
    print(agreement("single marks", *marks))
    print(agreement("cells with every mark right", set(written.items()), set(read.items())))


if __name__ == "__main__":
    main()
