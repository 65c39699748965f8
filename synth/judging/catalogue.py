"""The programs in force: those that a candidate can build on, and must agree with."""

import ast
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

import rdkit

from molkind.base.code import Code, imports_of
from molkind.programs.program import Declaration, Program, ProgramError, source_hash
from molkind.programs.runner import Dependencies, Runner


class Catalogue:
    """Programs by class id. Sources are read when first needed.

    `rejected` ones failed. They can be built on while they are mended, but bind no other.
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
        self.source = cache(source_of)
        self.can_run = cache(self._can_run)
        self.rule_key = cache(self._rule_key)

    def including(self, *programs: Program) -> "Catalogue":
        """This catalogue with these programs added, or in the place of others."""
        added = {program.declaration.class_id: program for program in programs}
        return Catalogue(
            {**self.declarations, **{term: one.declaration for term, one in added.items()}},
            lambda term: added[term].source if term in added else self.source(term),
            self.rejected.difference(added),
        )

    def needed_for(self, class_ids: Iterable[str]) -> dict[str, Program]:
        """These classes' programs, and all that they need."""
        return {
            class_id: Program(self.declarations[class_id], self.source(class_id))
            for class_id in self.dependencies.closure(class_ids)
        }

    def binds(self, class_id: str) -> bool:
        """Whether the class has an exact program, which those below it must imply."""
        declared = self.declarations.get(class_id)
        if declared is None or not declared.exact or class_id in self.rejected:
            return False
        return self.can_run(class_id)

    def _can_run(self, class_id: str) -> bool:
        """Whether its text, and that of all that it needs, is to be had."""
        try:
            return bool(self.needed_for([class_id]))
        except ProgramError:
            return False

    def _rule_key(self, class_id: str, code: Code) -> str:
        """Changes with all that the class's verdict rests on, but for what its genus matches.

        That is its file, the programs whose verdicts it reads, every module that any of them
        imports, the engine and RDKit.
        """
        used = map(self.dependencies.resolve, self.declarations[class_id].uses)
        terms = [class_id, *sorted(self.dependencies.closure(used))]
        parts = [
            f"{self.declarations[term]} {_file_key(self.source(term), code)}" for term in terms
        ]
        return source_hash(" ".join([rdkit.__version__, *parts]))


@lru_cache(8_192)
def _file_key(source: str, code: Code) -> str:
    return source_hash(source) + code.digest(imports_of(ast.parse(source)) | {Runner.__module__})
