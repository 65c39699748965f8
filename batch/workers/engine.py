"""What a worker does with records: parses, classifies and explains them."""

from collections import OrderedDict
from collections.abc import Sequence
from copy import copy
from functools import cached_property

from rdkit import rdBase

from molkind.base.code import digest_of_files
from molkind.batch.records import Record
from molkind.batch.workers.identifying import add_entries, identified_or_result, input_of, known_as
from molkind.chem.generic import Family
from molkind.chem.molecule import Molecule
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.ensemble.result import CoveredClass, Explanation, Result
from molkind.ontology.lookup.identifying import Identified
from molkind.ontology.lookup.index import Index, current_file

# Recent answers are kept for duplicates. These two bound the memory that they take.
_REMEMBERED_ANSWERS = 1024
_REMEMBERED_SMILES_LENGTH = 300
_DECIDING_PACKAGES = ("batch", "chem", "ensemble", "models", "ontology")

Key = tuple[str, tuple[int, ...] | None, bool, str | None]


class Engine:
    """A classifier that takes records."""

    def __init__(self, options: Options) -> None:
        self.classifier = Classifier(options)
        self._recent: OrderedDict[Key, Result] = OrderedDict()

    def results(self, records: Sequence[Record]) -> list[Result]:
        """One result per record, in order. Duplicates are classified once."""
        read = [identified_or_result(record) for record in records]
        found = {_key(one): one for one in read if isinstance(one, Identified)}
        answers = {key: self._recent.pop(key) for key in found if key in self._recent}
        new = {key: one for key, one in found.items() if key not in answers}
        classified = self.classifier.classify([one.molecule for one in new.values()])
        for (key, one), answer in zip(new.items(), classified, strict=True):
            add_entries(answer, one, self._index)
            answers[key] = answer
        self._remember(answers)
        return [
            one if isinstance(one, Result) else self._labelled(answers[_key(one)], record, one)
            for one, record in zip(read, records, strict=True)
        ]

    def explanations(
        self, records: Sequence[Record], class_text: str
    ) -> list[Explanation | Result]:
        """Each record's explanation or, if it has no usable structure, the result that says so."""
        self.classifier.resolve(class_text)
        return [
            one if isinstance(one, Result) else self._explained(one, class_text)
            for one in map(identified_or_result, records)
        ]

    def classes(self) -> list[CoveredClass]:
        """See `Pool.classes`."""
        covered = {one.id: one for one in self.classifier.classes()}
        named = dict.fromkeys(map(self.classifier.resolve, self.classifier.options.classes))
        return [covered[class_id] for class_id in named or covered]

    @cached_property
    def version(self) -> str:
        """Names all that an answer depends on: programs, models, code and RDKit."""
        parts = rdBase.rdkitVersion, self.classifier.versions, current_file()
        return f"{parts!r} {digest_of_files(_DECIDING_PACKAGES)}"

    @cached_property
    def _index(self) -> Index:
        return Index.current()

    def _labelled(self, answer: Result, record: Record, found: Identified) -> Result:
        """A copy of the molecule's answer, with all that belongs to this record alone."""
        result = copy(answer)
        result.id, result.input = record.id or found.name, input_of(record)
        result.classes = list(answer.classes)
        result.taken_for, result.changes = found.taken_for, list(found.changes)
        # A generic entry, and one that InChI cannot describe, is known only through its name.
        if found.term and not result.inchikey:
            result.known = known_as(found.term, self._index)
        return result

    def _explained(self, found: Identified, class_text: str) -> Explanation:
        explanation = self.classifier.explain(found.molecule, class_text)
        explanation.taken_for, explanation.changes = found.taken_for, list(found.changes)
        return explanation

    def _remember(self, answers: dict[Key, Result]) -> None:
        for key, answer in answers.items():
            if len(key[0]) <= _REMEMBERED_SMILES_LENGTH:
                self._recent[key] = answer
        while len(self._recent) > _REMEMBERED_ANSWERS:
            self._recent.popitem(last=False)


def molecule_or_result(record: Record) -> Molecule | Result:
    """The record's molecule, or the result that says why it has none."""
    found = identified_or_result(record)
    return found if isinstance(found, Result) else found.molecule


def _key(found: Identified) -> Key:
    molecule = found.molecule
    family = found.taken_for if isinstance(molecule, Family) else None
    return molecule.smiles, molecule.input_atoms, found.polymer, family
