"""Rewrites a program that was stored in a version-1 registry for today's toolkit."""

import ast
from collections import defaultdict

from molkind.programs.moved import MODULES, NAMES
from molkind.programs.program import ProgramError
from molkind.programs.toolkit import public_module

_TOOLKIT = "molkind.chem."


def migrated(source: str) -> str:
    """The source with today's names. Raises `ProgramError` if it needs one that is gone."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        raise ProgramError(f"not valid Python: {error}") from error
    edits = [
        (node, _imports(node.module.removeprefix(_TOOLKIT), node.names))
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(_TOOLKIT)
    ]
    return _edited(source, edits)


def _imports(old_module: str, aliases: list[ast.alias]) -> str:
    """A renamed import is bound to its old name, so the body stays as it is."""
    taken = defaultdict(list)
    for alias in aliases:
        moved = f"{MODULES.get(old_module, old_module)}.{alias.name}"
        module, _, name = (_TOOLKIT + NAMES.get(f"{old_module}.{alias.name}", moved)).rpartition(
            "."
        )
        toolkit = public_module(module)
        if toolkit is None or name not in toolkit.__all__:
            raise ProgramError(f"the toolkit no longer has {old_module}.{alias.name}")
        bound = alias.asname or alias.name
        taken[module].append(name if name == bound else f"{name} as {bound}")
    return "; ".join(f"from {module} import {', '.join(names)}" for module, names in taken.items())


def _edited(source: str, edits: list[tuple[ast.ImportFrom, str]]) -> str:
    """Replace each node by its text. Columns in a syntax tree count bytes."""
    lines = source.encode().splitlines(keepends=True)
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        assert node.end_lineno
        before = lines[node.lineno - 1][: node.col_offset]
        after = lines[node.end_lineno - 1][node.end_col_offset :]
        lines[node.lineno - 1 : node.end_lineno] = [before + text.encode() + after]
    return b"".join(lines).decode()
