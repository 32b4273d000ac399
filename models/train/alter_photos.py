"""Writes altered copies of labelled photos, with a manifest for `../shared/tools/score.py`."""

import argparse
import csv
from pathlib import Path

import cv2
import numpy as np

from alterations import ALTERATIONS, Page
from common import read_manifest
from product import BINARY, ask


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("alteration", choices=ALTERATIONS)
    parser.add_argument("folder", type=Path, help="gets the photos and photos.tsv")
    parser.add_argument("manifests", type=Path, nargs="+")
    parser.add_argument("--every", type=int, default=1, help="take only every so many photos")
    parser.add_argument("--bin", type=Path, default=BINARY)
    args = parser.parse_args()
    listed = [(path.parent, row) for path in args.manifests for row in read_manifest(path)]
    puzzles = [(home / row["file"], row) for home, row in listed if len(row["givens"]) == 81]
    puzzles = puzzles[:: args.every]
    # The labelled corners are too loose to draw by.
    answers = ask(args.bin, "read", *(source for source, _ in puzzles))

    rng, rows = np.random.default_rng(0), []
    args.folder.mkdir(parents=True, exist_ok=True)
    for (source, row), answer in zip(puzzles, answers, strict=True):
        if "corners" not in answer:
            continue
        pixels, corners = np.asarray(cv2.imread(str(source))), np.array(answer["corners"])
        page = Page(pixels, corners, row["givens"], row["entries"].replace("-", "0" * 81))
        ALTERATIONS[args.alteration](rng, page)
        name = f"{source.parent.name}-{source.stem}.jpg"
        cv2.imwrite(str(args.folder / name), page.pixels, [cv2.IMWRITE_JPEG_QUALITY, page.quality])
        rows.append({**row, "file": name, "entries": page.entries, "corners": "-"})
    with (args.folder / "photos.tsv").open("w", newline="") as file:
        columns = ["file", "givens", "entries", "notes", "corners", "tags"]
        writer = csv.DictWriter(file, columns, delimiter="\t", extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)


if __name__ == "__main__":
    main()
