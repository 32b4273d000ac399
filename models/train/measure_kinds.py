"""Measures the reading of other kinds of sudoku on photos that it makes.

    python measure_kinds.py OUT_DIR SET... [--count N] [--seed N]

Photos that are in OUT_DIR already are not made again. The sets are:

    drawn      the typed puzzles of ../shared, in our own styles, on newsprint
    reprinted  the pictures of ../shared/photos/variants.tsv, on newsprint
    played     half-done killers and jigsaws, with three wrong digits each
    shaded     classic puzzles that are shaded like a diagonal sudoku or a windoku
    marked     puzzles with marks of rules that gridlens does not know
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np

import camera
import kind_pages
import newsprint
import puzzles
from common import SHARED, Array, Rng, chance, pick, read_manifest
from glyphs import bank
from ink import Canvas, Hand
from kind_pages import UNKNOWN_RULES, Puzzle
from photos import View, shoot
from product import BINARY, Answer, ask

CELL = 80
KINDS = ["killer", "jigsaw", "killer", "diagonal", "windoku", "mini"]


@dataclass
class Case:
    """A picture to be made, and its truth."""

    name: str
    puzzle: Puzzle
    draw: Callable[[Rng], Array]
    entries: str = ""


@cache
def blank_page() -> Canvas:
    return newsprint.page(CELL, "Sudoku", "")


def photographed(rng: Rng, picture: Array) -> Array:
    """The picture in a newspaper's place for its puzzle, curled, shaded and blurred."""
    page, side = replace(blank_page(), pixels=blank_page().pixels.copy()), 10 * CELL
    scale = side / max(picture.shape[:2])
    picture = camera.resized(picture, picture.shape[1] * scale, picture.shape[0] * scale)
    place = newsprint.inset(page, *newsprint.PUZZLE).pixels
    place[: picture.shape[0], : picture.shape[1]] *= picture
    view = View(
        size=(1100, 1100),
        target=(5.5 + rng.normal(0, 0.2), 7.8 + rng.normal(0, 0.2)),
        span=rng.uniform(13, 16),
        turn=rng.normal(0, 5) + 90 * pick(rng, [0, 0, 0, 1, 2, 3]),
        tilt=(rng.uniform(-12, 12), rng.uniform(-20, 20)),
        curl=rng.uniform(0, 0.7) * rng.random(),
    )
    photo = shoot(rng, page, view)[0] * camera.light(rng, *view.size)[..., None]
    photo = camera.blurred(rng, photo, rng.uniform(0.4, 1.3))
    return camera.sensed(rng, photo, rng.uniform(0.003, 0.02), int(rng.integers(60, 90)))


def page_of(puzzle: Puzzle, rng: Rng, entries: str = "", unknown_rule: str = "") -> Array:
    glyphs, cell = bank("test"), CELL * 10 / (puzzle.size + 1)
    canvas: Canvas = kind_pages.draw(rng, puzzle, pick(rng, glyphs.faces), cell, unknown_rule)
    if entries:
        kind_pages.write_in(rng, canvas, puzzle, Hand.random(rng, glyphs), entries)
    return canvas.pixels


def typed(rng: Rng, kind: str) -> Puzzle:
    return Puzzle.of_row(pick(rng, read_manifest(SHARED / "puzzles" / "variants" / f"{kind}.tsv")))


def classic(rng: Rng) -> Puzzle:
    givens, solution = map(puzzles.text, puzzles.make(rng, 30))
    return Puzzle(9, givens, solution)


def drawn(rng: Rng, count: int) -> Iterator[Case]:
    for n in range(count):
        puzzle = typed(rng, KINDS[n % len(KINDS)])
        yield Case(f"{n}-{KINDS[n % len(KINDS)]}", puzzle, partial(page_of, puzzle))


def reprinted(_: Rng, count: int) -> Iterator[Case]:
    def picture(file: str, _: Rng) -> Array:
        return np.asarray(cv2.imread(str(SHARED / "photos" / file)), np.float32) / 255

    rows = read_manifest(SHARED / "photos" / "variants.tsv")
    for row in [r for r in rows if not r["kind"].startswith(("large", "samurai"))][:count]:
        yield Case(Path(row["file"]).stem, Puzzle.of_row(row), partial(picture, row["file"]))


def played(rng: Rng, count: int) -> Iterator[Case]:
    for n in range(count):
        puzzle = typed(rng, KINDS[n % 2])
        pairs = zip(puzzle.givens, puzzle.solution, strict=True)
        digits = [right if given == "0" and chance(rng, 0.5) else "0" for given, right in pairs]
        for at in rng.choice([at for at, d in enumerate(digits) if d != "0"], 3, replace=False):
            digits[at] = pick(rng, [d for d in "123456789" if d != digits[at]])
        entries = "".join(digits)
        yield Case(
            f"{n}-{KINDS[n % 2]}", puzzle, partial(page_of, puzzle, entries=entries), entries
        )


def shaded(rng: Rng, count: int) -> Iterator[Case]:
    for n in range(count):
        puzzle = classic(rng)
        looks = replace(puzzle, diagonals=n % 2 == 0, windows=n % 2 == 1)
        yield Case(str(n), puzzle, partial(page_of, looks))


def marked(rng: Rng, count: int) -> Iterator[Case]:
    for n in range(count):
        rule = UNKNOWN_RULES[n % len(UNKNOWN_RULES)]
        puzzle = typed(rng, "killer") if rule == "operators" else classic(rng)
        yield Case(f"{n}-{rule}", puzzle, partial(page_of, puzzle, unknown_rule=rule))


def is_exact(puzzle: Puzzle, answer: Answer) -> bool:
    rules = answer.get("rules", {})
    cages = [(c["sum"], [kind_pages.place(n) for n in c["cells"]]) for c in rules.get("cages", [])]
    extras = rules.get("diagonals", False), rules.get("windows", False)
    found = answer.get("givens"), rules.get("regions", ""), extras, sorted(cages)
    wanted = puzzle.givens, puzzle.regions, (puzzle.diagonals, puzzle.windows)
    return found == (*wanted, sorted(puzzle.cages))


def judge_entries(case: Case, answer: Answer, total: Counter[str]) -> None:
    """What became of each wrong digit, and of each right one."""
    reported = {mistake["cell"] for mistake in answer.get("mistakes", [])}
    is_judged = answer.get("sure") or reported
    for (row, column), digit, right in zip(
        case.puzzle.places(), case.entries, case.puzzle.solution, strict=True
    ):
        cell = f"r{row + 1}c{column + 1}"
        is_asked = not is_judged or cell in answer["uncertain"]
        fate = "reported" if cell in reported else "asked about" if is_asked else "passed"
        if digit != "0":
            total[f"{'right' if digit == right else 'wrong'} digits {fate}"] += 1


def measure(binary: Path, folder: Path, name: str, cases: list[Case], seed: int) -> None:
    files = [folder / f"{name}-{seed}-{case.name}.jpg" for case in cases]
    for number, (case, file) in enumerate(zip(cases, files, strict=True)):
        if not file.exists():
            rng = np.random.default_rng([seed, number])
            cv2.imwrite(str(file), photographed(rng, case.draw(rng)))
    answers = ask(binary, "check" if name == "played" else "read", *files)
    total: Counter[str] = Counter({"photos": len(cases), "exact": 0, "wrong and sure": 0})
    for case, file, answer in zip(cases, files, answers, strict=True):
        # With marks of unknown rules, no reading is the whole truth.
        is_right, is_sure = name != "marked" and is_exact(case.puzzle, answer), answer.get("sure")
        total["exact"] += is_right
        total["exact and sure" if is_right else "wrong and sure"] += bool(is_sure)
        if case.entries:
            judge_entries(case, answer, total)
        if not (is_right and is_sure):
            said = answer.get("error") or answer.get("uncertain_rules") or answer["uncertain"]
            print(f"  {file.name}: {'exact' if is_right else 'not exact'}, {said}"[:200])
    print(f"{name}:", ", ".join(f"{key} {count}" for key, count in total.items()))


def main() -> None:
    sets = {make.__name__: make for make in (drawn, reprinted, played, shaded, marked)}
    parser = argparse.ArgumentParser(description="Measure the reading of other kinds of sudoku.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("sets", nargs="+", choices=sets)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bin", type=Path, default=BINARY)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    for name in args.sets:
        cases = list(sets[name](np.random.default_rng(args.seed), args.count))
        measure(args.bin, args.folder, name, cases, args.seed)


if __name__ == "__main__":
    main()
