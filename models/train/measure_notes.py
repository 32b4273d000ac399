"""Measures the reading of pencil marks, on real photos and on rendered ones.

The real sets label only which cells have notes. Their digits, in `pencil-notes.tsv`, are
model-labelled, and nothing is trained on them.
"""

import argparse
import tempfile
from pathlib import Path

from common import HERE, SHARED, read_manifest
from photos import cell_name, make_photos
from product import BINARY, ask

RENDERED_PHOTOS = 60

# The digits that are noted in a cell of a photo.
Notes = dict[tuple[Path, str], str]


def real(name: str) -> tuple[list[Path], Notes]:
    photos = [SHARED / "photos" / row["file"] for row in read_manifest(SHARED / "photos" / name)]
    return photos, {
        (photo, note[:4]): note[5:]
        for row in read_manifest(HERE / "pencil-notes.tsv")
        for note in row["notes"].split(",")
        for photo in photos
        if photo.name.startswith(row["page"])
    }


def rendered(folder: Path) -> tuple[list[Path], Notes]:
    truths = make_photos(folder, RENDERED_PHOTOS, seed=1, worked=1)
    return [folder / truth.file for truth in truths], {
        (folder / truth.file, cell_name(cell)): "".join(map(str, digits))
        for truth in truths
        for cell, digits in truth.notes.items()
    }


def agreement(name: str, written: set[object], read: set[object]) -> str:
    right = len(written & read)
    precision, recall = right / max(len(read), 1), right / len(written)
    return f"  {name}: {len(written)}, precision {precision:.1%}, recall {recall:.1%}"


def report(title: str, binary: Path, photos: list[Path], written: Notes) -> None:
    read: Notes = {}
    clear: Notes = {}
    answers = ask(binary, "read", *photos)
    for photo, answer in zip(photos, answers, strict=True):
        for cell, digits in answer.get("notes", {}).items():
            read[photo, cell] = digits
            if cell not in answer.get("uncertain_notes", []) + answer["uncertain"]:
                clear[photo, cell] = digits
    marks: list[set[object]] = [
        {(cell, digit) for cell, digits in notes.items() for digit in digits}
        for notes in (written, read)
    ]
    print(f"{title}: {sum('error' not in answer for answer in answers)} of {len(photos)} read")
    print(agreement("cells with notes", set(written), set(read)))
    print(agreement("single marks", *marks))
    print(agreement("cells with every mark right", set(written.items()), set(read.items())))
    print(agreement("the same, where relied on", set(written.items()), set(clear.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the reading of pencil marks.")
    parser.add_argument("--bin", type=Path, default=BINARY)
    parser.add_argument("--validation", action="store_true", help="on the photos to tune by")
    args = parser.parse_args()
    name = "pencil-train.tsv" if args.validation else "pencil-test.tsv"
    if SHARED.exists():
        report(name, args.bin, *real(name))
    if not args.validation:
        with tempfile.TemporaryDirectory() as folder:
            report("rendered", args.bin, *rendered(Path(folder)))


if __name__ == "__main__":
    main()
