"""Lays programs out in one way, so that diffs show substance."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ruff.__main__ import find_ruff_bin

_RUFF = ("--isolated", "--quiet", "--no-cache", "--line-length=100")
_IMPORT_ORDER = ("--select=I,F401", "--config=lint.isort.known-first-party=['molkind']")


def tidied(sources: Sequence[str]) -> list[str]:
    """With imports sorted and the layout standard."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{index}.py") for index in range(len(sources))]
        for path, source in zip(paths, sources, strict=True):
            path.write_text(source, encoding="utf-8", errors="replace")
        for step in (("check", "--fix-only", *_IMPORT_ORDER), ("format",)) if paths else ():
            subprocess.run([find_ruff_bin(), *step, *_RUFF], cwd=folder, capture_output=True)
        return [path.read_text(encoding="utf-8") for path in paths]
