"""Predictors' probabilities for an ontology's molecules, cached on disk."""

import hashlib
from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from molkind.base.files import replacing
from molkind.models.predictor import Predictor, Probabilities
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Ontology, Part, Rows

_CHUNK = 256


def part_probabilities(
    predictors: Sequence[Predictor], ontology: Ontology, part: Part
) -> tuple[Rows, dict[str, Probabilities]]:
    """The part's rows that parse, and for each predictor's name those rows by its classes."""
    corpus = Corpus(ontology)
    rows = np.flatnonzero(ontology.in_parts(part) & corpus.valid)
    return rows, row_probabilities(predictors, corpus, rows)


def row_probabilities(
    predictors: Sequence[Predictor], corpus: Corpus, rows: Rows
) -> dict[str, Probabilities]:
    """For each predictor's name, these rows by its classes."""
    paths = {}
    for one in predictors:
        key = hashlib.sha256(f"{one.name} {one.version}".encode() + rows.tobytes()).hexdigest()
        paths[one.name] = corpus.folder / "probabilities" / f"{key[:16]}.npy"
    if missing := [one for one in predictors if not paths[one.name].exists()]:
        tables = [np.empty((len(rows), len(one.class_ids)), dtype=np.float32) for one in missing]
        for start in tqdm(range(0, len(rows), _CHUNK), "Running the models", disable=None):
            molecules = [corpus.molecule(row) for row in rows[start : start + _CHUNK]]
            for predictor, table in zip(missing, tables, strict=True):
                table[start : start + _CHUNK] = predictor.predict(molecules)
        for predictor, table in zip(missing, tables, strict=True):
            with replacing(paths[predictor.name]) as scratch:
                np.save(scratch, table)
    return {name: np.load(path) for name, path in paths.items()}
