"""Predictors' probabilities for a part of an ontology, cached on disk."""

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
    keys = {one.name: hashlib.sha256(f"{one.name} {one.version}".encode()) for one in predictors}
    paths = {
        name: corpus.folder / "probabilities" / f"{part}-{key.hexdigest()[:16]}.npy"
        for name, key in keys.items()
    }
    if missing := [one for one in predictors if not paths[one.name].exists()]:
        tables = [np.empty((len(rows), len(one.class_ids)), dtype=np.float32) for one in missing]
        for start in tqdm(range(0, len(rows), _CHUNK), f"Predicting the {part} part", disable=None):
            molecules = [corpus.molecule(row) for row in rows[start : start + _CHUNK]]
            for predictor, table in zip(missing, tables, strict=True):
                table[start : start + _CHUNK] = predictor.predict(molecules)
        for predictor, table in zip(missing, tables, strict=True):
            with replacing(paths[predictor.name]) as scratch:
                np.save(scratch, table)
    return rows, {name: np.load(path) for name, path in paths.items()}
