#!/usr/bin/env python3
"""Write NOTICES.md: the licences of the crates that are built into the program.

With --check, fail if the file is out of date. Versions are left out, so that
it changes only when a crate or a licence does.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICES = ROOT / "NOTICES.md"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
APACHE = "Apache-2.0"

Package = dict[str, Any]

INTRODUCTION = """\
# Notices

`gridlens notices` prints this file, with the licence of the font and the credits of the model.
`.ci/notices.py` writes it. The source of every crate is on crates.io, under its name.

This software is based in part on the work of the Independent JPEG Group.
"""


def cargo(*args: str) -> str:
    command = ["cargo", *args, "--locked"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def shipped() -> list[Package]:
    """The crates that are linked into the program, on any system."""
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--target=all", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages: list[Package] = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [p for p in packages if p["source"] and (p["name"], "v" + p["version"]) in linked]


def offers_apache(package: Package) -> bool:
    """Whether the Apache licence alone will do. Its text is the same for every crate."""
    return APACHE in re.split(r" OR |/", package["license"])


def texts_of(package: Package) -> list[str]:
    """The texts that must go with a crate, those of its embedded data included."""
    folder = Path(package["manifest_path"]).parent
    own = [path for path in folder.glob("*") if LICENCE_FILE.search(path.name)]
    if offers_apache(package):
        own = [path for path in own if "notice" in path.name.lower()]
    data = [path for path in folder.glob("assets/*") if LICENCE_FILE.search(path.name)]
    texts = [tidy(path) for path in own + data if path.is_file()]
    if not texts and not offers_apache(package):
        return [f"{package['license']}. The crate has no licence file: see {package['repository']}"]
    return [text for text in texts if not text.lstrip().startswith("Apache License")]


def tidy(path: Path) -> str:
    lines = path.read_text(encoding="utf-8", errors="replace").splitlines()
    return "\n".join(line.rstrip() for line in lines).strip("\n")


def notices() -> str:
    packages = shipped()
    holders: defaultdict[str, set[str]] = defaultdict(set)
    for package in packages:
        for text in texts_of(package):
            holders[text].add(package["name"])
    apache = ", ".join(sorted({p["name"] for p in packages if APACHE in p["license"]}))
    sections = [INTRODUCTION, f"## Under the Apache License, Version 2.0\n\n{apache}\n"]
    for names, text in sorted((sorted(names), text) for text, names in holders.items()):
        sections.append(f"## {', '.join(names)}\n\n````text\n{text}\n````\n")
    return "\n".join(sections)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write NOTICES.md.")
    parser.add_argument("--check", action="store_true", help="only fail if it is out of date")
    if not parser.parse_args().check:
        NOTICES.write_text(notices(), encoding="utf-8")
    elif NOTICES.read_text(encoding="utf-8") != notices():
        sys.exit("NOTICES.md is out of date: run .ci/notices.py")


if __name__ == "__main__":
    main()
