"""Ranked ATC codes for users' records, with the drugs and classes that speak for them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from molkind.atc.drugs import parent_of
from molkind.atc.model import SHIPPED, AtcModel
from molkind.atc.similarity import Features, Matrix
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine, molecule_or_result
from molkind.batch.workers.pool import Pool
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError
from molkind.ensemble.options import Options
from molkind.ensemble.result import Result, Status

# Nineteen in twenty known drugs have another one at least this similar.
UNLIKE_ANY_DRUG = 0.25
_SHOWN = 3


@dataclass(slots=True)
class Code:
    """An ATC code, and the calibrated chance that the molecule, if it is a drug, has it."""

    code: str
    name: str | None
    probability: float


@dataclass(slots=True)
class SimilarDrug:
    """A known drug, and its Morgan Tanimoto similarity."""

    name: str
    similarity: float
    codes: list[str]


@dataclass(slots=True)
class TellingClass:
    """A ChEBI class of the molecule: `with_code` of its `drugs` known drugs have `code`."""

    id: str
    name: str
    code: str
    with_code: int
    drugs: int


@dataclass(slots=True)
class Prediction:
    """One record's answer, best first. `smiles` is the parent structure that it is for."""

    id: str | None
    input: str
    status: Status
    error: str | None = None
    smiles: str | None = None
    level1: list[Code] = field(default_factory=list)
    level2: list[Code] = field(default_factory=list)
    unlike_any_drug: bool = False
    similar_drugs: list[SimilarDrug] = field(default_factory=list)
    classes: list[TellingClass] = field(default_factory=list)


def predict(
    records: Iterable[Record], pool: Pool, model: Path = SHIPPED, top: int | None = None
) -> Iterator[Prediction]:
    """One prediction per record, in order, with the `top` codes of each level or all."""
    for _, predictions in pool.map(partial(_predict_chunk, model, top), records, Options()):
        yield from predictions


@lru_cache(2)
def _loaded(path: Path, modified: int) -> AtcModel:
    return AtcModel.load(path)


def _predict_chunk(
    path: Path, top: int | None, engine: Engine, records: Sequence[Record]
) -> list[Prediction]:
    model = _loaded(path, path.stat().st_mtime_ns)
    read = [_parent_or_failure(record) for record in records]
    parents = [one for one in read if isinstance(one, Molecule)]
    answers = iter(_answers(model, engine, parents, top) if parents else [])
    predictions = [one if isinstance(one, Prediction) else next(answers) for one in read]
    for prediction, record in zip(predictions, records, strict=True):
        prediction.id, prediction.input = record.id, record.input
    return predictions


def _parent_or_failure(record: Record) -> Molecule | Prediction:
    molecule = molecule_or_result(record)
    if isinstance(molecule, Result):
        return Prediction(None, "", molecule.status, molecule.error)
    try:
        return parent_of(molecule)
    except StructureError as error:
        return Prediction(None, "", "error", str(error))


def _answers(
    model: AtcModel, engine: Engine, parents: list[Molecule], top: int | None
) -> Iterator[Prediction]:
    kernel, tanimoto = Features.of(parents).compare(model.known)
    chances = model.probabilities(kernel)
    for row, result in enumerate(engine.classifier.classify(parents)):
        ranked = {level: _ranked(model, level, chances[level][row])[:top] for level in chances}
        similar = [
            SimilarDrug(
                model.drugs[drug],
                round(float(tanimoto[row, drug]), 3),
                [model.codes[column] for column in np.flatnonzero(model.labels[drug])],
            )
            for drug in np.argsort(-tanimoto[row], kind="stable")[:_SHOWN]
        ]
        best = [ranked[level][0].code for level in sorted(ranked, reverse=True)]
        yield Prediction(
            *(None, "", "ok", None, result.smiles, ranked[1], ranked.get(2, [])),
            unlike_any_drug=similar[0].similarity < UNLIKE_ANY_DRUG,
            similar_drugs=similar,
            classes=_telling(model, result, best),
        )


def _ranked(model: AtcModel, level: int, chances: Matrix) -> list[Code]:
    codes = model.codes_at(level)
    return [
        Code(codes[column], model.code_names.get(codes[column]), round(float(chances[column]), 4))
        for column in np.argsort(-chances, kind="stable")
    ]


def _telling(model: AtcModel, result: Result, codes: list[str]) -> list[TellingClass]:
    """For the first of the codes that any class speaks for."""
    for code in codes:
        counts = model.telling_classes.get(code, {})
        found = [
            TellingClass(c.id, c.name, code, *counts[c.id])
            for c in result.classes
            if c.id in counts
        ]
        if found:
            return sorted(found, key=lambda one: -one.with_code / (one.drugs + 2))[:_SHOWN]
    return []
