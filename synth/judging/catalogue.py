"""The programs that a candidate can build on, and hashes of what their verdicts rest on."""

from collections.abc import Callable, Iterable, Mapping

from molkind.programs.program import Declaration, Program, source_hash
from molkind.programs.runner import Dependencies
from molkind.programs.toolkit import code_hash


class Catalogue:
    """Programs by class id. Sources are read when first needed.

    `rejected` ones failed review. They can be built on while they are mended, but bind no other.
    """

    def __init__(
        self,
        declarations: Mapping[str, Declaration],
        source_of: Callable[[str], str],
        rejected: frozenset[str] = frozenset(),
    ) -> None:
        self.rejected = rejected
        self.declarations = declarations
        self.dependencies = Dependencies(declarations)
        self._source_of = source_of
        self._sources: dict[str, str] = {}

    def including(self, program: Program) -> "Catalogue":
        """This catalogue with one program added or replaced."""
        class_id = program.declaration.class_id
        if (
            self.declarations.get(class_id) == program.declaration
            and self.source(class_id) == program.source
        ):
            return self
        declarations = {**self.declarations, class_id: program.declaration}
        wider = Catalogue(declarations, self._source_of, self.rejected - {class_id})
        wider._sources = {**self._sources, class_id: program.source}
        return wider

    def source(self, class_id: str) -> str:
        """The program's text."""
        if class_id not in self._sources:
            self._sources[class_id] = self._source_of(class_id)
        return self._sources[class_id]

    def needed_for(self, class_ids: Iterable[str]) -> dict[str, Program]:
        """These classes' programs, and all that they need."""
        return {
            class_id: Program(self.declarations[class_id], self.source(class_id))
            for class_id in self.dependencies.closure(class_ids)
        }

    def inputs_hash(self, *class_ids: str) -> str:
        """Changes with these programs, those that they need, and the toolkit code that they use."""
        needed = sorted(self.dependencies.closure(class_ids))
        return source_hash("".join(code_hash(self.source(class_id)) for class_id in needed))
