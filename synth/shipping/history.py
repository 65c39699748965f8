"""What git remembers of a registry: the accepted text of an edited file, and earlier commits."""

import io
import subprocess
import tarfile
from functools import cache
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.programs.program import ProgramError, source_hash
from molkind.programs.registry import Registry

_COMMITS_SEARCHED = "10"


def accepted_source(registry: Registry, class_id: str) -> str:
    """The text to run, even if the file has since been edited in place, or removed."""
    try:
        return registry.source(class_id)
    except ProgramError:
        record = registry.records[class_id]
        if text := _committed(registry.folder, record.path, record.provenance.source_hash):
            return record.runnable(text)
        raise


def check_out(repository: Path, revision: str, folder: Path) -> Path:
    """Unpack a commit of the repository that holds this path. Gives the path's place in it."""
    top = _git(repository, "rev-parse", "--show-toplevel").decode().strip()
    archive = top and _git(Path(top), "archive", "--end-of-options", revision, "*.py", "*.json")
    if not archive:
        raise MolkindError(f"{revision!r} is neither a folder nor a commit of {repository}")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder / repository.resolve().relative_to(Path(top).resolve())


@cache
def _committed(folder: Path, path: str, wanted: str) -> str | None:
    def version(commit: str) -> str | None:
        text = _git(folder, "show", f"{commit}:./{path}").decode(errors="replace")
        return text if source_hash(text) == wanted else None

    if text := version("HEAD"):
        return text
    commits = _git(folder, "rev-list", "-n", _COMMITS_SEARCHED, "HEAD", "--", path).decode().split()
    return next(filter(None, map(version, commits)), None)


def _git(folder: Path, *arguments: str) -> bytes:
    """The command's output, which is empty if it fails or git is not installed."""
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True)
    except OSError:
        return b""
    return b"" if done.returncode else done.stdout
