"""Ranked ATC codes for users' records, with the drugs and classes that speak for them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from molkind.atc.model import SHIPPED, AtcModel
from molkind.atc.parents import Parent, parent_of
from molkind.atc.similarity import Features, Matrix
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine
from molkind.batch.workers.identifying import identified_or_result, input_of
from molkind.batch.workers.pool import Pool
from molkind.chem.parsing import StructureError
from molkind.ensemble.options import Options
from molkind.ensemble.result import Result, Status

# Nineteen in twenty known drugs have another one at least this similar.
UNLIKE_ANY_DRUG = 0.25
# Fingerprints say little of a metal, so its compound gets codes only beside so near a drug.
_LIKE_A_METAL_DRUG = 0.7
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
    """One record's answer, best first. `smiles` is the component that was judged.

    `left_out` are the other components. `taken_for` and `changes` are as in `Result`.
    """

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
    left_out: list[str] = field(default_factory=list)
    taken_for: str | None = None
    changes: list[str] = field(default_factory=list)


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
    read = list(map(_read, records))
    parents = [parent for _, parent in read if parent]
    if parents:
        _answer(model, engine, [one for one, parent in read if parent], parents, top)
    return [prediction for prediction, _ in read]


def _read(record: Record) -> tuple[Prediction, Parent | None]:
    """The record's prediction, still without codes, and its parent if it has just one."""
    found = identified_or_result(record)
    if isinstance(found, Result):
        return Prediction(found.id, found.input, found.status, found.error), None
    prediction = Prediction(record.id or found.name, input_of(record), "ok")
    prediction.taken_for, prediction.changes = found.taken_for, list(found.changes)
    if "*" in found.molecule.smiles:
        return _refused(prediction, "a structure with an unspecified group is no one drug"), None
    try:
        parent = parent_of(found.molecule)
    except StructureError as error:
        return _refused(prediction, str(error)), None
    if len(parent.actives) > 1 and not parent.metals:
        listed = " and ".join(part.smiles for part in parent.actives)
        return _refused(prediction, f"this is a combination of {listed}; give each alone"), None
    prediction.smiles, prediction.left_out = parent.molecule.smiles, parent.left_out
    return prediction, parent


def _refused(prediction: Prediction, cause: str) -> Prediction:
    prediction.status, prediction.error = "error", cause
    return prediction


def _answer(
    model: AtcModel,
    engine: Engine,
    predictions: list[Prediction],
    parents: list[Parent],
    top: int | None,
) -> None:
    molecules = [parent.molecule for parent in parents]
    kernel, tanimoto = Features.of(molecules).compare(model.known)
    chances = model.probabilities(kernel)
    for row, result in enumerate(engine.classifier.classify(molecules)):
        prediction, metals = predictions[row], parents[row].metals
        if metals and tanimoto[row].max() < _LIKE_A_METAL_DRUG:
            named = " and ".join(metals)
            _refused(prediction, f"this is a compound of {named}, and the model knows none like it")
            continue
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
        prediction.level1, prediction.level2 = ranked[1], ranked.get(2, [])
        prediction.unlike_any_drug = similar[0].similarity < UNLIKE_ANY_DRUG
        prediction.similar_drugs, prediction.classes = similar, _telling(model, result, best)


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
