"""Rewrites the names and ids of classes in a program's text, and leaves all else as it is."""

import ast
import json
from collections.abc import Iterator, Mapping

from molkind.synth.judging.series_text import text_of

# Where a replacement begins and ends, in bytes, and its text.
_Edit = tuple[int, int, str]


def renamed(
    source: str,
    classes: Mapping[str, tuple[str, str] | None],
    references: Mapping[str, tuple[str, ...]],
) -> str:
    """The source with new ids and names for its `classes`, and without the rows that get None.

    `references` says what takes the place of a name or id in `within` and in `verdict`.
    """
    text = text_of(source)
    span = text.span

    def edits(node: ast.AST) -> Iterator[_Edit]:
        match node:
            case ast.Call(
                ast.Name("program" | "row"), [ast.Constant(str(term)) as first, name, *_]
            ):
                if new := classes.get(term):
                    yield *span(first), _literal(new[:1])
                    yield *span(name), _literal(new[1:])
                elif term in classes:
                    yield *text.row_span(node), ""
                    return
            case ast.keyword("within", value) | ast.Call(ast.Attribute(attr="verdict"), [value]):
                names = _names(value)
                if references.keys() & names:
                    now = [new for old in names for new in references.get(old, (old,))]
                    yield *span(value), _literal(tuple(dict.fromkeys(now)))
        for child in ast.iter_child_nodes(node):
            yield from edits(child)

    return text.edited(list(edits(text.tree)))


def _names(node: ast.expr) -> list[str]:
    """The literal names. A constant's are left to the former names in the manifest."""
    parts = node.elts if isinstance(node, ast.Tuple | ast.List) else [node]
    names = [part.value for part in parts if isinstance(part, ast.Constant)]
    return list(map(str, names)) if len(names) == len(parts) else []


def _literal(texts: tuple[str, ...]) -> str:
    listed = ", ".join(json.dumps(text, ensure_ascii=False) for text in texts)
    return listed if len(texts) == 1 else f"({listed})"
