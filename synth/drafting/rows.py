"""Proposes a row for a class whose name differs from those of a series' rows in the same way."""

import ast
import copy
import re
from collections.abc import Iterator

from molkind.programs.program import Program, ProgramError
from molkind.synth.drafting.sizes import MULTIPLIERS, with_shorthand
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.series_text import text_of

_TOKEN = re.compile(rf"\d+|alpha|beta|(?:{'|'.join(MULTIPLIERS)})(?=[a-z]{{3}})|[^\W\d]+|\S")
_MOST_DIFFERENCES = 4


def with_proposed_row(
    catalogue: Catalogue, alike: list[str], class_id: str, name: str
) -> str | None:
    """The series of one of the `alike` classes, with a row for this class that follows by analogy.

    An analogy is trusted only if it also gives another row of that series from the same model.
    """
    rows = [term for term in alike if catalogue.declarations[term].series]
    for model in rows:
        text, old_name = text_of(catalogue.source(model)), catalogue.declarations[model].name
        if not (row := _by_analogy(text.rows[model], old_name, class_id, name)):
            continue
        places = _differences(old_name, name)
        if any(
            (foretold := _by_analogy(text.rows[model], old_name, term, other))
            and _differences(old_name, other).keys() >= places.keys()
            and _values(foretold) == _values(text.rows[term])
            for term in text.rows.keys() & catalogue.declarations.keys() - {model}
            for other in [catalogue.declarations[term].name]
        ):
            source = text.with_row(class_id, ast.unparse(row))
            try:
                catalogue.including(Program.from_source(source, class_id)).needed_for([class_id])
            except ProgramError:
                continue
            return source
    return None


def _differences(old_name: str, name: str) -> dict[int, tuple[str, str]]:
    """By place, the words and numbers in which two names of one shape differ."""
    old, new = (_TOKEN.findall(with_shorthand(one)) for one in (old_name, name))
    pairs = enumerate(zip(old, new, strict=True)) if len(old) == len(new) else ()
    found = {place: pair for place, pair in pairs if pair[0] != pair[1]}
    return found if len(found) <= _MOST_DIFFERENCES else {}


def _by_analogy(model: ast.Call, old_name: str, class_id: str, name: str) -> ast.Call | None:
    """The row with each differing word replaced, if each stands for just one of its parameters."""
    row, differences = copy.deepcopy(model), _differences(old_name, name).values()
    constants = [
        node
        for value in _parameters(row)
        for node in ast.walk(value)
        if isinstance(node, ast.Constant)
    ]
    changes = []
    for old, new in (map(_value, pair) for pair in differences):
        holders = [
            node for node in constants if node.value == old and type(node.value) is type(old)
        ]
        if len(holders) != 1 or type(old) is not type(new):
            return None
        changes.append((holders[0], new))
    for node, new in changes:
        node.value = new
    row.args[:2] = ast.Constant(class_id), ast.Constant(name)
    return row if changes else None


def _parameters(row: ast.Call) -> Iterator[ast.expr]:
    yield from row.args[2:]
    yield from (word.value for word in row.keywords if word.arg != "within")


def _values(row: ast.Call) -> list[str]:
    return list(map(ast.dump, _parameters(row)))


def _value(token: str) -> int | str:
    return int(token) if token.isdecimal() else MULTIPLIERS.get(token, token)
