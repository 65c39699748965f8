"""Models' probabilities for an ontology's molecules, cached on disk."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from molkind.base.cache import cached
from molkind.base.files import replacing
from molkind.models.bundle import Model, predict
from molkind.models.guided import GuidedNetwork, Matches
from molkind.models.predictor import Probabilities
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Rows

_CHUNK = 256


def row_probabilities(
    models: Sequence[Model], corpus: Corpus, rows: Rows, matches: Matches
) -> dict[str, Probabilities]:
    """For each model's name, these rows by its classes. `matches` has an entry for each row."""
    return {one.name: _probabilities(one, corpus, rows, matches) for one in models}


def _probabilities(model: Model, corpus: Corpus, rows: Rows, matches: Matches) -> Probabilities:
    def build(path: Path) -> None:
        table = np.empty((len(rows), len(model.class_ids)), dtype=np.float32)
        for start in tqdm(range(0, len(rows), _CHUNK), f"Running {model.name}", disable=None):
            chunk = slice(start, start + _CHUNK)
            molecules = [corpus.molecule(row) for row in rows[chunk]]
            table[chunk] = predict(model, molecules, matches[chunk])
        with replacing(path) as scratch:
            np.save(scratch, table)

    key = hashlib.sha256(f"{model.name} {model.version}".encode() + rows.tobytes())
    if isinstance(model, GuidedNetwork):
        key.update(repr(list(map(sorted, matches))).encode())
    path = corpus.folder / "probabilities" / f"{key.hexdigest()[:16]}.npy"
    return np.asarray(cached(path, np.load, build))
