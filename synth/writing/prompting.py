"""The instructions that all classes share, and the parts of the toolkit that a class needs."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from molkind.base.errors import MolkindError
from molkind.programs.allowlist import LIBRARIES
from molkind.programs.program import ProgramError
from molkind.programs.toolkit import module_names
from molkind.prompts.reference import entries, heading
from molkind.prompts.rendering import render
from molkind.synth.judging.series_text import text_of

_CORE = "molkind.chem"
# The instructions explain the rest of the core in their own words.
_SHOWN_OF_CORE = ("Molecule", "Verdict", "yes", "no")


class Name(NamedTuple):
    """Something that a toolkit module offers."""

    module: str
    name: str

    @property
    def text(self) -> str:
        """Its entry in the reference."""
        return entries(self.module)[self.name]


@cache
def instructions() -> str:
    """The rules, the conventions, the toolkit's core, and a list of its other modules."""
    packages = defaultdict(list)
    for module in _modules():
        package, _, name = module.removeprefix(f"{_CORE}.").rpartition(".")
        packages[package or "at the top"].append(name)
    core = "\n".join([heading(_CORE), *(entries(_CORE)[name] for name in _SHOWN_OF_CORE)])
    return render("instructions", libraries=LIBRARIES, core=core, packages=packages)


def imported_by(source: str) -> list[Name]:
    """The names that a program takes from the toolkit, with the types that they return."""
    imported: list[Name] = []
    with suppress(ProgramError):
        for node in text_of(source).tree.body:
            if isinstance(node, ast.ImportFrom) and node.module in _modules():
                offered = entries(node.module).keys() & {alias.name for alias in node.names}
                imported += [Name(node.module, name) for name in sorted(offered)]
    return list(_with_types(imported))


def asked_for(words: Iterable[str]) -> list[Name]:
    """The names that are asked for, and then all that the modules asked for offer."""
    wanted = list(words)
    named = [one for one in _everything() if one.name in wanted]
    modules = [m for word in wanted for m in _modules() if f".{m}".endswith(f".{word}")]
    return list(_with_types(named + in_modules(modules)))


def reference_of(words: Iterable[str]) -> str:
    """The reference of the modules and names that are asked for."""
    if not (names := dict.fromkeys(asked_for(words))):
        raise MolkindError(
            f"the toolkit has no such module or name. It has {', '.join(_modules())}"
        )
    return "\n\n".join("\n".join([title, *lines]) for title, lines in by_module(names).items())


def by_module(names: Iterable[Name]) -> dict[str, list[str]]:
    """The names' entries, under the headings of their modules."""
    sections = defaultdict(list)
    for one in names:
        sections[heading(one.module)].append(one.text)
    return sections


def in_modules(modules: Iterable[str]) -> list[Name]:
    """All that these modules offer."""
    return [Name(module, name) for module in dict.fromkeys(modules) for name in entries(module)]


def speaking_of(class_name: str) -> list[Name]:
    """The names that share a long word's stem with the class's name."""
    stems = [word[:7] for word in re.findall(r"[a-z]{5,}", class_name.lower())]
    return list(
        _with_types(one for one in _everything() if any(s in one.name.lower() for s in stems))
    )


def _with_types(names: Iterable[Name]) -> Iterator[Name]:
    for one in names:
        yield one
        returned = re.findall(r"\w+", one.text.partition(" -> ")[2].partition("#")[0])
        yield from (
            kind
            for kind in _everything()
            if kind.name in returned and kind.text.startswith("class ")
        )


@cache
def _modules() -> list[str]:
    return [name for name in module_names() if name != _CORE]


@cache
def _everything() -> list[Name]:
    return in_modules(_modules())
