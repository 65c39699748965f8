"""The toolkit's reference, generated from its code."""

import ast
import inspect
import textwrap
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

_INTERNAL = {
    "perception",
    "to_bytes",
    "from_bytes",
    "forget",
    "enter_batch",
    "explained",
    "outside",
}
_LONGEST_CONSTANT = 300


@cache
def entries(module_name: str) -> dict[str, str]:
    """By name, the signature and docstring, or the value, of all that the module offers."""
    module = import_module(module_name)
    names = (name for name in module.__all__ if name not in _INTERNAL)
    return {name: _entry(name, inspect.unwrap(getattr(module, name))) for name in names}


def heading(module_name: str) -> str:
    """The module's name, and what it is for."""
    summary = (inspect.getdoc(import_module(module_name)) or "").partition("\n")[0]
    return f"## {module_name}: {summary}"


def _entry(name: str, value: object) -> str:
    if inspect.isfunction(value) or inspect.isclass(value):
        return "\n".join(_definition_lines(ast.parse(inspect.getsource(value)).body[0]))
    shown = repr(sorted(value, key=str)) if isinstance(value, frozenset | set) else repr(value)
    if len(shown) > _LONGEST_CONSTANT and isinstance(value, Mapping):
        shown = f"a mapping with the keys {', '.join(map(str, value))}"
    return f"{name} = {textwrap.shorten(shown, 3 * _LONGEST_CONSTANT)}"


def _definition_lines(node: ast.stmt, indent: str = "") -> Iterator[str]:
    match node:
        case ast.ClassDef(name):
            yield f"class {name}  # {_one_line(ast.get_docstring(node))}"
            for member in node.body:
                yield from _definition_lines(member, "  .")
        case ast.AnnAssign(ast.Name(name), annotation) if not name.startswith("_"):
            yield f"{indent}{name}: {ast.unparse(annotation)}"
        case ast.FunctionDef(name) if not name.startswith("_") and name not in _INTERNAL:
            returned = ast.unparse(node.returns) if node.returns else "None"
            arguments = ast.unparse(node.args).removeprefix("self").lstrip(", ")
            is_property = any("property" in ast.unparse(mark) for mark in node.decorator_list)
            shape = f": {returned}" if is_property else f"({arguments}) -> {returned}"
            yield f"{indent}{name}{shape}  # {_one_line(ast.get_docstring(node))}"


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())
