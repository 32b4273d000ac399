"""Runs the gridlens program, for the measurements."""

import json
import subprocess
from pathlib import Path
from typing import Any

from common import ROOT

BINARY = ROOT / "target" / "release" / "gridlens"

Answer = dict[str, Any]


def ask(binary: Path, command: str, *arguments: str | Path) -> list[Answer]:
    """The program's answer for each input, in order."""
    run = subprocess.run([binary, command, "--json", *arguments], capture_output=True, check=False)
    if not run.stdout:
        raise SystemExit(run.stderr.decode())
    return [json.loads(line) for line in run.stdout.splitlines()]
