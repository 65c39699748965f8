"""The toolkit's reference, generated from its code."""

import ast
import inspect
import textwrap
from collections.abc import Iterable, Iterator
from importlib import import_module
from types import ModuleType

_INTERNAL = {"perception", "to_bytes", "from_bytes"}
_LONGEST_CONSTANT = 400


def reference(module_names: Iterable[str]) -> str:
    """Signatures and docstrings of what the modules list in `__all__`."""
    return "\n\n".join("\n".join(_module_lines(import_module(name))) for name in module_names)


def _module_lines(module: ModuleType) -> Iterator[str]:
    yield f"## {module.__name__}: {_one_line(inspect.getdoc(module))}"
    for name in module.__all__:
        value = inspect.unwrap(getattr(module, name))
        if name in _INTERNAL:
            continue
        if inspect.isfunction(value) or inspect.isclass(value):
            yield from _definition_lines(ast.parse(inspect.getsource(value)).body[0])
        else:
            shown = (
                repr(sorted(value, key=str)) if isinstance(value, frozenset | set) else repr(value)
            )
            if len(shown) > _LONGEST_CONSTANT and hasattr(value, "keys"):
                shown = f"a mapping with the keys {', '.join(map(str, value))}"
            yield f"{name} = {textwrap.shorten(shown, 4 * _LONGEST_CONSTANT)}"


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
