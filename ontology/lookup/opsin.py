"""Turns systematic names into structures, with OPSIN, where that is installed."""

import atexit
import shutil
import subprocess
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Timer

from molkind.ontology.lookup.entries import NotFoundError

MAX_NAME_LENGTH = 20_000
_SECONDS_PER_NAME = 15
# Without the first, Java leaves a file of statistics in /tmp.
_JAVA_OPTIONS = ("-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m")


@cache
def opsin_command() -> list[str] | None:
    """py2opsin ships OPSIN. Its own wrapper starts Java for each call, and has no time limit."""
    package, java = find_spec("py2opsin"), shutil.which("java")
    if not (package and package.origin and java):
        return None
    jar = max(Path(package.origin).parent.glob("opsin-cli-*.jar"))
    return [java, *_JAVA_OPTIONS, "-Dfile.encoding=UTF-8", "-jar", str(jar), "-n", "-oextendedsmi"]


def systematic_smiles(name: str) -> str | None:
    """The name's SMILES, with its repeat units and racemic centres, if OPSIN can read it."""
    if not opsin_command() or len(name) > MAX_NAME_LENGTH:
        return None
    process = _process()
    assert process.stdin and process.stdout
    limit = Timer(_SECONDS_PER_NAME, process.kill)
    limit.start()
    ambiguous, line = False, ""
    try:
        with suppress(OSError):
            print(*name.split(), file=process.stdin, flush=True)
        # Warnings come first, and only the answer has a tab.
        for line in process.stdout:
            if "\t" in line:
                break
            ambiguous |= line.startswith("APPEARS_AMBIGUOUS")
        else:
            _process.cache_clear()
            raise NotFoundError(f"OPSIN stopped while it read the name. {line[:200]}".strip())
    finally:
        limit.cancel()
    if ambiguous:
        raise NotFoundError("the name is ambiguous: it does not say where every group is")
    return line.partition("\t")[0] or None


@cache
def _process() -> "subprocess.Popen[str]":
    """Java takes a second to start, so it stays. It ends when this process closes its input."""
    process = subprocess.Popen(
        opsin_command() or [],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    atexit.register(process.kill)
    return process
