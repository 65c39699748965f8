"""Turns systematic names into structures, with OPSIN."""

import shutil
import subprocess
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import islice
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.base.extras import require
from molkind.batch.records import Record

MAX_NAME_LENGTH = 20_000
# Java takes a second or two to start, so each start converts many names.
_NAMES_PER_START = 20_000
_START_SECONDS = 60
_SECONDS_PER_NAME = 0.05


def with_structures(records: Iterator[Record]) -> Iterator[Record]:
    """Replace each record's name by its SMILES, or by an error if OPSIN cannot read it."""
    command = _opsin_command()
    while batch := list(islice(records, _NAMES_PER_START)):
        names = {_one_line(record.input) for record in batch if record.structure}
        found = _convert(command, [name for name in names if len(name) <= MAX_NAME_LENGTH])
        for record in batch:
            if not record.structure:
                yield record
            elif (name := _one_line(record.input)) not in found:
                yield record.failed(f"the name is longer than {MAX_NAME_LENGTH:,} characters")
            elif found[name]:
                record.structure = found[name]
                yield record
            else:
                yield record.failed("OPSIN cannot read this as a systematic name")


def _one_line(name: str) -> str:
    return " ".join(name.split())


def _opsin_command() -> list[str]:
    """py2opsin ships OPSIN. Its own wrapper has no time limit, and uses the locale's encoding."""
    require("names", "py2opsin")
    if (java := shutil.which("java")) is None:
        raise MolkindError("reading names needs Java, and there is no `java` on the PATH")
    package = find_spec("py2opsin")
    assert package and package.origin
    jar = max(Path(package.origin).parent.glob("opsin-cli-*.jar"))
    return [java, "-Dfile.encoding=UTF-8", "-jar", str(jar), "-osmi"]


def _convert(command: list[str], names: Sequence[str]) -> dict[str, str]:
    """Each name's SMILES; empty if it has none. A name that stops OPSIN is found by halving."""
    if not names:
        return {}
    try:
        run = subprocess.run(
            command,
            input="".join(f"{name}\n" for name in names),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_START_SECONDS + _SECONDS_PER_NAME * len(names),
        )
        if len(answers := run.stdout.splitlines()) == len(names):
            return dict(zip(names, answers, strict=True))
        if names == ["methane"]:
            raise MolkindError(f"OPSIN does not run: {run.stderr.strip()[-500:]}")
        _convert(command, ["methane"])
    except subprocess.TimeoutExpired:
        pass
    if len(names) == 1:
        return {names[0]: ""}
    middle = len(names) // 2
    return _convert(command, names[:middle]) | _convert(command, names[middle:])
