"""Atomic writes, and versioned JSON files."""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson

from molkind.base.errors import MolkindError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex[:8]}.{path.name}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_versioned(path: Path, version: int, tables: Mapping[str, Any]) -> None:
    """Write a JSON object with its format version.

    Each entry of a nested mapping gets a line of its own, so that a change reads well as a diff.
    """

    def lines(table: Any) -> bytes:
        if not isinstance(table, Mapping) or not table:
            return orjson.dumps(table)
        entries = (orjson.dumps(key) + b": " + orjson.dumps(row) for key, row in table.items())
        return b"{\n" + b",\n".join(entries) + b"\n}"

    parts = [b'"format": %d' % version]
    parts += [orjson.dumps(name) + b": " + lines(table) for name, table in tables.items()]
    with replacing(path) as scratch:
        scratch.write_bytes(b"{" + b",\n".join(parts) + b"}\n")


def read_versioned(path: Path, version: int) -> dict[str, Any]:
    """Read what `write_versioned` wrote, and refuse any other format version."""
    try:
        content = orjson.loads(path.read_bytes())
    except (OSError, orjson.JSONDecodeError) as error:
        raise MolkindError(f"cannot read {path}: {error}") from error
    found = content.pop("format", None) if isinstance(content, dict) else None
    if found != version:
        raise MolkindError(
            f"{path} has format version {found}, and this molkind reads version {version}"
        )
    return dict(content)
