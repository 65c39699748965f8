"""Predictors' probabilities for an ontology's molecules, cached on disk."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from molkind.base.cache import cached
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
    return {one.name: _probabilities(one, corpus, rows) for one in predictors}


def _probabilities(predictor: Predictor, corpus: Corpus, rows: Rows) -> Probabilities:
    def build(path: Path) -> None:
        table = np.empty((len(rows), len(predictor.class_ids)), dtype=np.float32)
        for start in tqdm(range(0, len(rows), _CHUNK), f"Running {predictor.name}", disable=None):
            molecules = [corpus.molecule(row) for row in rows[start : start + _CHUNK]]
            table[start : start + _CHUNK] = predictor.predict(molecules)
        with replacing(path) as scratch:
            np.save(scratch, table)

    key = hashlib.sha256(f"{predictor.name} {predictor.version}".encode() + rows.tobytes())
    path = corpus.folder / "probabilities" / f"{key.hexdigest()[:16]}.npy"
    return np.asarray(cached(path, np.load, build))
