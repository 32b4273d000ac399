#!/usr/bin/env python3
"""Runs two builds through every command, and lists the calls whose results differ by a byte.

    .ci/compare.py OLD NEW [MORE_PUZZLES]

For a change that should not show. A result is the exit status, both streams and every file
written. The inputs are the samples, 300 generated puzzles, and any file of puzzles given.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
REPORTS = [
    ["read"],
    ["solve"],
    ["solve", "--steps"],
    ["check", "--why", "--reveal", "digits"],
    ["hint"],
    ["hint", "--level", "3"],
    ["grade"],
    ["count", "--limit", "100"],
]
STYLES = [[], ["--json"], ["--lang", "it"]]
EXPORTS = ["jpg", "png", "svg", "pdf", "html", "gif"]


def result(program: str, call: list[str]) -> tuple[object, ...]:
    with tempfile.TemporaryDirectory() as folder:
        # The name in the help is that of the file, which may differ between the two.
        done = subprocess.run(
            ["gridlens", *call],
            executable=program,
            cwd=folder,
            env={"LANG": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        files = {
            path.relative_to(folder): path.read_bytes()
            for path in Path(folder).rglob("*")
            if path.is_file()
        }
    return done.returncode, done.stdout, done.stderr, files


def started_games(program: str) -> str:
    """Generated puzzles, each with a few right entries, and every third with a wrong one too."""
    call = [program, "generate", "-n", "300", "--seed", "1", "--json"]
    games = []
    for number, line in enumerate(subprocess.check_output(call, text=True).splitlines()):
        made = json.loads(line)
        entries = ["0"] * 81
        empty = [cell for cell in range(81) if made["givens"][cell] == "0"]
        for cell in empty[::7]:
            entries[cell] = made["solution"][cell]
        if number % 3 == 0:
            entries[empty[1]] = str(int(made["solution"][empty[1]]) % 9 + 1)
        games.append(json.dumps({"givens": made["givens"], "entries": "".join(entries)}))
    return "\n".join(games)


def calls(collections: list[str]) -> Iterator[list[str]]:
    pictures = sorted(str(path) for path in SAMPLES.iterdir() if path.suffix in (".jpg", ".png"))
    for style in STYLES:
        for report in REPORTS:
            yield from ([*report, source, *style] for source in pictures + collections)
        yield ["design", str(SAMPLES / "puzzles/draft.txt"), *style]
        yield ["generate", "-n", "5", "--seed", "7", "--difficulty", "hard", *style]
        yield ["explain", *style]
        yield ["explain", "x-wing", *style]
    for picture in pictures:
        for command in ["read", "solve", "check", "hint"]:
            yield [command, picture, "-o", "out.jpg"]
    for extension in EXPORTS:
        yield ["solve", str(SAMPLES / "newspaper.jpg"), "--steps", "-o", f"out.{extension}"]
        for source in collections:
            yield ["solve", source, "--grid", "2", "--steps", "-o", f"out.{extension}"]
    for source in collections:
        yield from (["read", source, "-o", f"out.{kind}"] for kind in ["sdk", "ss", "json"])
    yield ["generate", "-n", "6", "--seed", "7", "-o", "sheet.pdf"]
    yield from (["--help"], ["man"], ["completions", "bash"], ["solve", "missing.jpg"], ["slove"])
    yield from ([report[0], "--help"] for report in REPORTS)


def main() -> int:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    old, new, *more = map(os.path.abspath, sys.argv[1:])
    with tempfile.NamedTemporaryFile("w", suffix=".json") as games:
        games.write(started_games(old))
        games.flush()
        every = list(calls([games.name, str(SAMPLES / "puzzles/collection.txt"), *more]))
        differing = [call for call in every if result(old, call) != result(new, call)]
    for call in differing:
        print("differs: gridlens", *call)
    print(f"{len(every) - len(differing)} of {len(every)} calls gave the same bytes")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
