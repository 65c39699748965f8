"""Executes programs' sources, each once however many rows it has."""

from collections.abc import Callable
from typing import Any

from molkind.chem.declaring import Series
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict
from molkind.programs.lookup import Lookup

Rule = Callable[[Molecule], Verdict]


class Loader:
    """Gives the code for a class, and runs a source only when it is first needed."""

    def __init__(self, source_of: Callable[[str], str]) -> None:
        self._source_of = source_of
        self._namespaces: dict[str, dict[str, Any]] = {}
        self._rules: dict[str, Rule] = {}
        self._lookups: dict[str, Lookup] = {}
        self._lookup_of_source: dict[str, Lookup] = {}

    def rule(self, class_id: str) -> Rule:
        """A program's `classify`, or a series' with the row's parameters filled in."""
        rule = self._rules.get(class_id)
        if rule is None:
            classify = self._namespace(class_id, self._source_of(class_id))["classify"]
            rule = _for_row(classify, class_id) if isinstance(classify, Series) else classify
            self._rules[class_id] = rule
        return rule

    def lookup(self, class_id: str) -> Lookup:
        """The series of facts in which the class is a row. Its rows all get the same object."""
        lookup = self._lookups.get(class_id)
        if lookup is None:
            source = self._source_of(class_id)
            if source not in self._lookup_of_source:
                self._lookup_of_source[source] = Lookup(self._namespace(class_id, source)["facts"])
            lookup = self._lookups[class_id] = self._lookup_of_source[source]
        return lookup

    def _namespace(self, class_id: str, source: str) -> dict[str, Any]:
        if source not in self._namespaces:
            namespace: dict[str, Any] = {"__name__": "program"}
            exec(compile(source, f"<{class_id}>", "exec"), namespace)
            self._namespaces[source] = namespace
        return self._namespaces[source]


def _for_row(series: Series, class_id: str) -> Rule:
    classify: Callable[..., Verdict] = series.function
    _, parameters, keywords = series.rows[class_id]
    return lambda molecule: classify(molecule, *parameters, **keywords)
