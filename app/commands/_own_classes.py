"""Lets `--ontology` name a table of the user's own classes."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any


def as_ontology(name: str, registry: Path, base: Path | None) -> str:
    """The name of the OBO file to open: a table is first converted into the registry."""
    from molkind.programs.registry import SHIPPED
    from molkind.synth.own_classes import convert, is_table
    from molkind.synth.workspace import make_registry

    if not is_table(Path(name)):
        return name
    make_registry(registry, base or SHIPPED)
    return str(convert(Path(name), registry, base or SHIPPED))


def taking_tables(action: Callable[..., None]) -> Callable[..., None]:
    """Wrap a command that has the workspace options."""

    @wraps(action)
    def command(ontology: str, **options: Any) -> None:
        action(ontology=as_ontology(ontology, options["registry"], options["base"]), **options)

    return command
