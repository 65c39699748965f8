"""Reads and edits the rows of a series as text."""

import ast
import re
from collections.abc import Collection
from functools import cached_property, lru_cache

from molkind.programs.program import ProgramError


class Text:
    """A program's source with its syntax tree. Places in it count bytes."""

    def __init__(self, source: str) -> None:
        try:
            self.tree = ast.parse(source)
        except (SyntaxError, ValueError) as error:
            raise ProgramError(f"not valid Python: {error}") from error
        self.bytes = source.encode()
        self._starts = [0, *(found.end() for found in re.finditer(b"\n", self.bytes))]

    @cached_property
    def rows(self) -> dict[str, ast.Call]:
        """By class id, in the file's order. A single program has none."""
        found = {}
        for node in ast.walk(self.tree):
            match node:
                case ast.Call(ast.Name("row"), [ast.Constant(str(class_id)), *_]):
                    found[class_id] = node
        return found

    @cached_property
    def frame(self) -> str:
        """All but the rows, in a form that layout does not change."""
        return ast.dump(ast.parse(self.abridged(())))

    def span(self, node: ast.expr) -> tuple[int, int]:
        """Where the node begins and ends."""
        assert node.end_lineno and node.end_col_offset is not None
        begin = self._starts[node.lineno - 1] + node.col_offset
        return begin, self._starts[node.end_lineno - 1] + node.end_col_offset

    def row_span(self, row: ast.Call) -> tuple[int, int]:
        """The same for a row with its comma, its comment and the space after it."""
        begin, end = self.span(row)
        rest = re.compile(rb"\s*,?[ \t]*(#.*)?\s*").match(self.bytes, end)
        return begin, rest.end() if rest else end

    def row(self, class_id: str) -> str:
        """One row's text."""
        return self.bytes[slice(*self.span(self.rows[class_id]))].decode()

    def edited(self, edits: Collection[tuple[int, int, str]]) -> str:
        """The source with each span replaced by its text."""
        text = self.bytes
        for begin, end, replacement in sorted(edits, reverse=True):
            text = text[:begin] + replacement.encode() + text[end:]
        return text.decode()

    def abridged(self, class_ids: Collection[str]) -> str:
        """The source with only these rows."""
        left_out = (node for term, node in self.rows.items() if term not in class_ids)
        return self.edited([(*self.row_span(node), "") for node in left_out])

    def with_row(self, class_id: str, row: str) -> str:
        """The source with this row in the place of the class's, or else as its last."""
        if class_id in self.rows:
            return self.edited([(*self.span(self.rows[class_id]), row)])
        last = [*self.rows.values()][-1]
        end = self.span(last)[1]
        return self.edited([(end, end, f",\n{' ' * last.col_offset}{row}")])


@lru_cache(32)
def text_of(source: str) -> Text:
    """The source's `Text`, which is not to be changed."""
    return Text(source)
