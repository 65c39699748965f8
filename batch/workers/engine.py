"""What a worker does with records: parses, classifies and explains them."""

import hashlib
from collections import OrderedDict
from collections.abc import Sequence
from copy import copy
from functools import cached_property
from importlib.resources import files
from pathlib import Path

from rdkit import Chem, rdBase

from molkind.batch.records import Record
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.ensemble.result import CoveredClass, Explanation, Result

# Recent answers are kept for duplicates. These two bound the memory that they take.
_REMEMBERED_ANSWERS = 4096
_REMEMBERED_SMILES_LENGTH = 300
_DECIDING_PACKAGES = ("batch", "chem", "ensemble", "models", "ontology")

Key = tuple[str, tuple[int, ...] | None]


class Engine:
    """A classifier that takes records."""

    def __init__(self, options: Options) -> None:
        self.classifier = Classifier(options)
        self._recent: OrderedDict[Key, Result] = OrderedDict()

    def results(self, records: Sequence[Record]) -> list[Result]:
        """One result per record, in order. Duplicates are classified once."""
        read = [molecule_or_result(record) for record in records]
        molecules = {_key(one): one for one in read if isinstance(one, Molecule)}
        answers = {key: self._recent.pop(key) for key in molecules if key in self._recent}
        new = {key: molecule for key, molecule in molecules.items() if key not in answers}
        answers.update(zip(new, self.classifier.classify(list(new.values())), strict=True))
        self._remember(answers)
        return [
            one if isinstance(one, Result) else _labelled(answers[_key(one)], record)
            for one, record in zip(read, records, strict=True)
        ]

    def explanations(
        self, records: Sequence[Record], class_text: str
    ) -> list[Explanation | Result]:
        """Each record's explanation or, if it has no usable structure, the result that says so."""
        self.classifier.resolve(class_text)
        return [
            one if isinstance(one, Result) else self.classifier.explain(one, class_text)
            for one in map(molecule_or_result, records)
        ]

    def classes(self) -> list[CoveredClass]:
        """See `Pool.classes`."""
        covered = {one.id: one for one in self.classifier.classes()}
        named = dict.fromkeys(map(self.classifier.resolve, self.classifier.options.classes))
        return [covered[class_id] for class_id in named or covered]

    @cached_property
    def version(self) -> str:
        """A hash of all that an answer depends on: programs, models, code and RDKit."""
        digest = hashlib.sha256(rdBase.rdkitVersion.encode())
        digest.update(repr(self.classifier.versions).encode())
        for package in _DECIDING_PACKAGES:
            for file in sorted(Path(str(files(f"molkind.{package}"))).rglob("*.*")):
                if file.is_file() and file.suffix != ".pyc":
                    digest.update(file.read_bytes())
        return digest.hexdigest()

    def _remember(self, answers: dict[Key, Result]) -> None:
        for key, answer in answers.items():
            if len(key[0]) <= _REMEMBERED_SMILES_LENGTH:
                self._recent[key] = answer
        while len(self._recent) > _REMEMBERED_ANSWERS:
            self._recent.popitem(last=False)


def molecule_or_result(record: Record) -> Molecule | Result:
    """The record's molecule, or the result that says why it has none."""
    if record.error:
        return Result(record.id, record.input, "error", record.error)
    structure = record.structure
    if structure is None or (not isinstance(structure, str) and not structure.GetNumAtoms()):
        return Result(record.id, record.input, "empty")
    try:
        return parse(structure)
    except StructureError as error:
        return Result(record.id, _input(record), "error", str(error))


def _key(molecule: Molecule) -> Key:
    return molecule.smiles, molecule.input_atoms


def _labelled(answer: Result, record: Record) -> Result:
    result = copy(answer)
    result.id, result.input, result.classes = record.id, _input(record), list(answer.classes)
    return result


def _input(record: Record) -> str:
    if not isinstance(record.structure, Chem.Mol):
        return record.input
    with rdBase.BlockLogs():
        return str(Chem.MolToSmiles(record.structure, canonical=False))
