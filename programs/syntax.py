"""What can be known of a program without running it: its constants, and a screen for its rule."""

import ast
from collections import Counter
from contextlib import suppress
from typing import Any

from molkind.programs.toolkit import public_module

_SEARCHES = ("has", "find", "matches", "anchors")
# Constants that are built from each other could otherwise double in size on every line.
_LONGEST_CONSTANT = 20_000


class Constants:
    """The strings, and tuples of strings, that a file binds once or takes from the toolkit."""

    def __init__(self, tree: ast.Module) -> None:
        self._values: dict[str, Any] = {}
        bound = Counter(filter(None, map(_bound_name, ast.walk(tree))))
        for node in tree.body:
            match node:
                case ast.Assign([ast.Name(name)], value) if bound[name] == 1:
                    with suppress(ValueError):
                        self._values[name] = self.value(value)
                case ast.ImportFrom(str(module), names) if toolkit := public_module(module):
                    for alias in names:
                        name = alias.asname or alias.name
                        if alias.name in toolkit.__all__ and not bound[name]:
                            self._import(name, getattr(toolkit, alias.name))

    def _import(self, name: str, value: object) -> None:
        if all(isinstance(text, str) for text in (value if isinstance(value, tuple) else [value])):
            self._values[name] = value

    def value(self, node: ast.expr) -> Any:
        """Raises `ValueError` unless the expression is made of literals and constants alone."""
        found: Any
        match node:
            case ast.Constant(found):
                return found
            case ast.Name(name) if name in self._values:
                return self._values[name]
            case ast.Tuple(items) | ast.List(items):
                found = tuple(text for item in items for text in self._spread(item))
            case ast.JoinedStr(parts):
                found = "".join(map(self._text, parts))
            case ast.BinOp(left, ast.Add(), right):
                found = self._text(left) + self._text(right)
            case _:
                raise ValueError("not a constant")
        if len(found) > _LONGEST_CONSTANT:
            raise ValueError("too long")
        return found

    def _spread(self, node: ast.expr) -> tuple[str, ...]:
        if isinstance(node, ast.Starred) and isinstance(texts := self.value(node.value), tuple):
            return texts
        return (self._text(node),)

    def _text(self, node: ast.expr) -> str:
        match node:
            case ast.FormattedValue(inner, conversion=-1, format_spec=None):
                node = inner
        if not isinstance(text := self.value(node), str):
            raise ValueError("not a string")
        return text


def implied_screen(function: ast.FunctionDef, constants: Constants) -> tuple[str, ...]:
    """The patterns that the function asks for first, if it says no without them."""
    match function.body[bool(ast.get_docstring(function)) :]:
        case [ast.If(ast.UnaryOp(ast.Not(), test), [refusal]), *_]:
            pass
        case [ast.If(test, orelse=[]), refusal]:
            pass
        case _:
            return ()
    match refusal, test.value if isinstance(test, ast.NamedExpr) else test:
        case (
            ast.Return(ast.Call(ast.Name("no"))),
            ast.Call(ast.Attribute(ast.Name("molecule"), search), patterns),
        ) if search in _SEARCHES:
            with suppress(ValueError):
                return tuple(constants.value(ast.Tuple(patterns)))
    return ()


def _bound_name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return name
    return None
