"""Rewrites a program that was stored in a version-1 registry for today's toolkit.

An import is pointed at the name's new home (`moved`). A name that is gone is replaced by its
definition (`replacements`). Strings that packed several arguments into one are unpacked, and a
ring search's `where` becomes `pick`.
"""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from molkind.programs.moved import MODULES, NAMES
from molkind.programs.program import ProgramError
from molkind.programs.toolkit import public_module

_TOOLKIT = "molkind.chem."
_LIPID_MODULES = {"glycerolipids", "head_groups", "sphingolipids"}
_BASED_ON = f"from {_TOOLKIT}lipids.head_groups import based_on"
# What a lipid's backbone bears, as "acyl|H" and "phosphate-based".
_LIPID_GROUPS = re.compile(r"[\w:(),'-]+(\|[\w:(),'-]+)+|[\w(),'-]+-based")
Edit = tuple[ast.stmt | ast.expr, str]


def migrated(source: str) -> str:
    """The source with today's names. Raises `ProgramError` if it needs one that is gone."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        raise ProgramError(f"not valid Python: {error}") from error
    imports = [
        (node, node.module.removeprefix(_TOOLKIT))
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(_TOOLKIT)
    ]
    edits = list(_split_arguments(tree))
    for node, module in imports:
        edits.append((node, _imports(module, node.names)))
    if any(module in _LIPID_MODULES for _, module in imports):
        groups = list(_split_lipid_groups(tree))
        if any("based_on" in text for _, text in groups):
            last_import, text = edits.pop()
            edits.append((last_import, f"{_BASED_ON}\n{text}"))
        edits += groups
    return _with_pick(_edited(source, edits))


def _imports(old_module: str, aliases: list[ast.alias]) -> str:
    """A renamed import is bound to its old name, so the body stays as it is."""
    taken = defaultdict(list)
    pasted: list[str] = []
    for alias in aliases:
        moved = f"{MODULES.get(old_module, old_module)}.{alias.name}"
        place = _TOOLKIT + NAMES.get(f"{old_module}.{alias.name}", moved)
        module, _, name = place.rpartition(".")
        toolkit = public_module(module)
        bound = alias.asname or alias.name
        if toolkit and name in toolkit.__all__:
            taken[module].append(name if name == bound else f"{name} as {bound}")
        elif isinstance(_replacements().get(alias.name), ast.FunctionDef):
            pasted += _definitions(alias.name) + [f"{bound} = {alias.name}"] * bool(alias.asname)
        else:
            raise ProgramError(f"the toolkit no longer has {old_module}.{alias.name}")
    lines = [f"from {module} import {', '.join(names)}" for module, names in taken.items()]
    return "\n".join(dict.fromkeys(lines + pasted))


@cache
def _replacements() -> dict[str, ast.stmt]:
    """The statement that binds each name in `replacements`, which is read and not imported."""
    statements: dict[str, ast.stmt] = {}
    for node in ast.parse(Path(__file__).with_name("replacements.py").read_bytes()).body:
        match node:
            case ast.FunctionDef(name, arguments):
                # The types may have names that a program cannot import.
                node.returns = None
                for argument in ast.walk(arguments):
                    if isinstance(argument, ast.arg):
                        argument.annotation = None
                statements[name] = node
            case ast.ImportFrom(module, aliases):
                for alias in aliases:
                    statements[alias.asname or alias.name] = ast.ImportFrom(module, [alias], 0)
    return statements


def _definitions(name: str) -> list[str]:
    """The source that binds a name, after that of the names which it uses."""
    statement = _replacements()[name]
    used = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)} - {name}
    needed = sorted(used & _replacements().keys())
    return [text for other in needed for text in _definitions(other)] + [ast.unparse(statement)]


def _split_arguments(tree: ast.Module) -> Iterator[Edit]:
    """Heteroatoms were given as "N N O", and a noun and its place as "hydroxy group| on a ring"."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("any_ring"), [_, _, _, ast.Constant(str(text)) as elements]):
                yield elements, ", ".join(map(json.dumps, text.split()))
            case ast.Call(
                ast.Name("group_verdict"), [_, ast.Constant(str(text)) as noun, *_, last]
            ):
                head, bar, tail = text.partition("|")
                if bar:
                    yield noun, json.dumps(head)
                    yield last, f"{ast.unparse(last)}, where={json.dumps(tail.strip())}"


def _split_lipid_groups(tree: ast.Module) -> Iterator[Edit]:
    texts = [node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    formatted = {part for text in texts for part in ast.walk(text)}
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)) if node not in formatted and _LIPID_GROUPS.fullmatch(text):
                groups = [
                    f"based_on({json.dumps(head)})" if head != group else json.dumps(group)
                    for group in text.split("|")
                    if (head := group.removesuffix("-based"))
                ]
                yield node, groups[0] if len(groups) == 1 else f"({', '.join(groups)})"


def _with_pick(source: str) -> str:
    """Each `.where` as `.pick`. These nest, so only the name at the end of each is replaced."""
    lines = source.encode().splitlines(keepends=True)
    ends = [
        (node.end_lineno, node.end_col_offset)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and node.attr == "where"
        if node.end_lineno and node.end_col_offset
    ]
    for number, end in sorted(ends, reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:end].removesuffix(b"where") + b"pick" + line[end:]
    return b"".join(lines).decode()


def _edited(source: str, edits: list[Edit]) -> str:
    """Replace each node by its text. Columns in a syntax tree count bytes."""
    lines = source.encode().splitlines(keepends=True)
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        assert node.end_lineno
        before = lines[node.lineno - 1][: node.col_offset]
        after = lines[node.end_lineno - 1][node.end_col_offset :]
        lines[node.lineno - 1 : node.end_lineno] = [before + text.encode() + after]
    return b"".join(lines).decode()
