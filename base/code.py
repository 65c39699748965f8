"""Digests of molkind's own code, on which cached results are keyed."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = "molkind"
_DOCUMENTED = (ast.Module, ast.FunctionDef, ast.ClassDef)


class Code:
    """The installed modules, or those of another `checkout`. Each file is read once."""

    def __init__(self, checkout: Path | None = None) -> None:
        self._checkout = checkout
        self._modules: dict[str, tuple[str, frozenset[str]]] = {}

    def digest(self, modules: Iterable[str]) -> str:
        """Changes with these modules and with all of molkind that they import.

        Whole files count, but for their docstrings, comments and layout.
        """
        reached = set(modules)
        frontier = list(reached)
        while frontier:
            fresh = self._read(frontier.pop())[1] - reached
            reached |= fresh
            frontier += fresh
        return _hash(" ".join(filter(None, (self._read(name)[0] for name in sorted(reached)))))

    def _read(self, module: str) -> tuple[str, frozenset[str]]:
        """A hash of the module's code, which is empty if it has no file, and its imports."""
        if module not in self._modules:
            self._modules[module] = "", frozenset()
            if path := self._path(module):
                tree = ast.parse(path.read_bytes())
                for node in ast.walk(tree):
                    if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
                        del node.body[0]
                package = module.rpartition(".")[0]
                self._modules[module] = _hash(ast.dump(tree)), imports_of(tree) | {package}
        return self._modules[module]

    def _path(self, module: str) -> Path | None:
        if module == _PACKAGE:
            return None
        _, top, *below = module.split(".")
        if self._checkout:
            place = self._checkout.joinpath(top, *below)
        elif (spec := find_spec(f"{_PACKAGE}.{top}")) and spec.origin:
            origin = Path(spec.origin)
            place = origin.parent.joinpath(*below) if origin.stem == "__init__" else origin
        else:
            return None
        return next(filter(Path.is_file, [place / "__init__.py", place.with_suffix(".py")]), None)


def digest_of_files(packages: Iterable[str]) -> str:
    """Changes with any byte of these packages, data included. It is far quicker than `Code`."""
    digest = hashlib.sha256()
    for package in packages:
        for file in sorted(Path(str(files(f"{_PACKAGE}.{package}"))).rglob("*.*")):
            if file.is_file() and file.suffix != ".pyc":
                digest.update(file.read_bytes())
    return digest.hexdigest()


def imports_of(tree: ast.AST) -> frozenset[str]:
    """The names in molkind that the code imports, any of which may be a module."""
    return frozenset(name for name in _imported(tree) if name.startswith(f"{_PACKAGE}."))


def _imported(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
