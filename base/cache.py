"""The folder of results that can be computed again, and are when they turn out damaged."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from platformdirs import user_cache_path

from molkind.base.errors import MolkindError

Loaded = TypeVar("Loaded")


def cache_folder() -> Path:
    """`MOLKIND_CACHE`, or the user's cache. It may not exist yet."""
    return Path(os.environ.get("MOLKIND_CACHE") or user_cache_path("molkind"))


def cached(path: Path, load: Callable[[Path], Loaded], build: Callable[[Path], object]) -> Loaded:
    """Load a file or folder of the cache. If that fails in any way, build it and load it again."""
    with suppress(Exception):
        return load(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f"{path.name}.lock")):
            # Another process may have built it while this one waited.
            with suppress(Exception):
                return load(path)
            build(path)
            return load(path)
    except OSError as error:
        raise MolkindError(
            f"cannot write the cache {path}: {error.strerror or error}. "
            "Set MOLKIND_CACHE to a folder that you can write to"
        ) from error
