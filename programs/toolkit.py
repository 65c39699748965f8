"""What the toolkit offers to programs, and a hash of the part of it that a program reaches."""

import ast
import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from molkind import chem
from molkind.programs.program import source_hash

_FOLDER = Path(chem.__file__).parent
Symbol = tuple[str, str]


@cache
def module_names() -> list[str]:
    """The toolkit's modules: those of `molkind.chem` that list names in `__all__`."""
    names = [found.name for found in pkgutil.walk_packages(chem.__path__, f"{chem.__name__}.")]
    return [name for name in [chem.__name__, *names] if "__all__" in _definitions(name)]


def public_module(name: str) -> ModuleType | None:
    """The toolkit module of this name, if there is one."""
    return import_module(name) if name in module_names() else None


@cache
def code_hash(source: str) -> str:
    """Covers the program and every toolkit definition that it can reach, docstrings aside."""
    reached: set[Symbol] = set()
    frontier = list(_imports(ast.parse(source)).values())
    while frontier:
        symbol = frontier.pop()
        if symbol not in reached:
            reached.add(symbol)
            frontier += _summary(symbol)[1]
    return source_hash(source + "".join(_summary(symbol)[0] for symbol in sorted(reached)))


@cache
def _summary(symbol: Symbol) -> tuple[str, tuple[Symbol, ...]]:
    """A hash of a top-level name's code, and the names that this code mentions."""
    module, name = symbol
    imported = _imports(_tree(module))
    if name in imported:
        return "", (imported[name],)
    defined = _definitions(module)
    nodes = defined.get(name, [])
    mentioned = {word for node in nodes for word in _names(node)}
    code = "".join(map(ast.unparse, nodes))
    return source_hash(code), tuple((module, w) for w in mentioned if w in defined or w in imported)


@cache
def _tree(module: str) -> ast.Module:
    path = _FOLDER / f"{'/'.join(module.split('.')[2:]) or '__init__'}.py"
    tree = ast.parse(path.read_text(encoding="utf-8") if path.exists() else "")
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body[0] = ast.Pass()
    return tree


@cache
def _definitions(module: str) -> dict[str, list[ast.stmt]]:
    """The statements behind each top-level name. A loop or call counts for all that it names."""
    defined: dict[str, list[ast.stmt]] = {}
    for node in _tree(module).body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names = {name}
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target) | ast.AugAssign(target):
                names = set(_names(target))
            case _:
                names = set(_names(node))
        for name in names:
            defined.setdefault(name, []).append(node)
    return defined


def _imports(tree: ast.Module) -> dict[str, Symbol]:
    return {
        alias.asname or alias.name: (node.module, alias.name)
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module
        if node.module.startswith(chem.__name__)
        for alias in node.names
    }


def _names(node: ast.AST) -> Iterator[str]:
    return (child.id for child in ast.walk(node) if isinstance(child, ast.Name))
