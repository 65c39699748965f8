"""Trains an ATC model, and finds the ChEBI classes that speak for each code."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from molkind.atc.drugs import Drug, labels_at, levels_of
from molkind.atc.model import AtcModel, merge_groups
from molkind.atc.similarity import Features
from molkind.ensemble.classifier import Classifier

# A class is telling if this many of its drugs have the code, and they are this share of them.
_FEWEST_DRUGS, _LEAST_SHARE = 3, 0.4


def train(drugs: list[Drug], code_names: dict[str, str]) -> AtcModel:
    """The model of these drugs."""
    model = AtcModel.fit(drugs, Features.of([drug.parent for drug in drugs]))
    merged, _ = merge_groups(drugs)
    members = defaultdict(list)
    for row, result in enumerate(Classifier().classify([drug.parent for drug in merged])):
        for found in result.classes:
            members[found.id].append(row)
    telling: dict[str, dict[str, list[int]]] = defaultdict(dict)
    for level in levels_of(merged):
        codes, labels = labels_at(merged, level)
        for class_id, rows in members.items():
            counts = labels[rows].sum(axis=0)
            for column in np.flatnonzero(counts >= max(_FEWEST_DRUGS, _LEAST_SHARE * len(rows))):
                telling[codes[column]][class_id] = [int(counts[column]), len(rows)]
    return replace(model, code_names=code_names, telling_classes=dict(telling))
