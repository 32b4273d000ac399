"""Writes wrong and right digits on real test photos, and counts what `check` makes of them.

The hands are those of the test split, which nothing was trained or tuned on. For tuning,
`--validation` takes the validation split's hands, and the photos that are marked for training.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from common import Split
from photos import cell_name
from planting import Planted, plant
from product import BINARY, Answer, ask


def tally(answer: Answer, page: Planted) -> Counter[tuple[str, str]]:
    reported = {mistake["cell"] for mistake in answer.get("mistakes", [])}

    def outcome(cell: int) -> str:
        if cell_name(cell) in reported:
            return "called a mistake"
        if answer.get("basis") == "unconfirmed":
            return "not judged"
        return "asked about" if cell_name(cell) in answer["uncertain"] else "passed"

    return Counter(
        ("right" if str(digit) == page.solution[cell] else "wrong", outcome(cell))
        for cell, digit in page.digits.items()
    )


def report(title: str, counts: Counter[tuple[str, str]]) -> None:
    print(title)
    for truth in ("wrong", "right"):
        own = {outcome: n for (kind, outcome), n in sorted(counts.items()) if kind == truth}
        shares = ", ".join(f"{name} {n} ({n / sum(own.values()):.1%})" for name, n in own.items())
        print(f"  {sum(own.values())} {truth} digits: {shares}")


def measure(binary: Path, pages: list[Planted]) -> None:
    at_once: Counter[tuple[str, str]] = Counter()
    confirmed = at_once.copy()
    answers = ask(binary, "check", *(page.file for page in pages))
    for page, answer in zip(pages, answers, strict=True):
        at_once += tally(answer, page)
        if not answer.get("sure"):
            answer = ask(binary, "check", page.file, "--givens", page.row["givens"])[0]
        confirmed += tally(answer, page)
    report("At once:", at_once)
    report("Once the givens are confirmed, where `check` asks for that:", confirmed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure `check` on planted mistakes.")
    parser.add_argument("--bin", type=Path, default=BINARY)
    parser.add_argument("--validation", action="store_true")
    parser.add_argument("--seed", type=int, default=0, help="the weights were fitted to seed 1")
    args = parser.parse_args()
    split: Split = "validation" if args.validation else "test"
    with tempfile.TemporaryDirectory() as folder:
        rng = np.random.default_rng(args.seed)
        measure(args.bin, plant(rng, args.bin, split, Path(folder)))


if __name__ == "__main__":
    main()
