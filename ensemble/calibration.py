"""Fits the combiners on the validation part."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.base.files import write_versioned
from molkind.ensemble import combiners
from molkind.ensemble.ballots import YES, Ballots, Roll, Said
from molkind.ensemble.combiners import OWN_TERMS, Floats, cells_of, logistic, program_hash
from molkind.ensemble.jury import Jury
from molkind.ensemble.panel import Panel
from molkind.ensemble.verdicts import programs_say
from molkind.models.predictions import part_probabilities
from molkind.ontology.corpus import Corpus
from molkind.ontology.labels import label_matrix
from molkind.ontology.ontology import Ontology
from molkind.ontology.scores import Counts

# How firmly a class's own weights are drawn to the shared ones: 1 / variance of each.
_SHRINKAGE = np.array([10.0, 100.0, 6.0])
# With no data, the shared weights take the models' mean logit, plus or minus 2 for a program.
_PRIOR = {1: 1.0, 2: 2.0, 11: -2.0}


def calibrate(ontology: Ontology, models: Path | None, registry: Path | None) -> Path:
    """Fit combiners for the models and programs, and write them into the models' folder."""
    jury, panel = Jury(models), Panel(registry)
    hierarchy = panel.hierarchy.merged_with(jury.bundle.hierarchy)
    if not any(term in ontology for term in jury.bundle.class_ids):
        raise MolkindError("the ontology has none of the models' classes")
    rows, tables = part_probabilities(jury.predictors, ontology, "validation")
    try:
        said = programs_say(panel, Corpus(ontology), rows)
    finally:
        panel.close()

    shared, fitted = {}, {}
    for name, records in ("joint", panel.records), ("neural", {}):
        roll = Roll(records, jury, hierarchy)
        ballots = roll.ballots(said if records else [Said((), ())] * len(rows), tables)
        filed = label_matrix(ontology, roll.class_ids)[rows].toarray()
        known = np.array([term in ontology for term in roll.class_ids])
        weights, own = fit(ballots, roll, filed, known)
        shared[name] = weights.round(4).tolist()
        fitted[name] = {
            term: [program_hash(roll, term), *own[column].round(3).tolist()]
            for term, column in roll.columns.items()
            if own[column].any()
        }
    f1 = np.array([Counts.of(sheet >= 0.5, filed).f1 for sheet in ballots.models]).round(3)
    fitted["f1"] = dict(zip(roll.class_ids, f1.T.tolist(), strict=True))
    path = jury.bundle.folder / combiners.FILE
    version = hashlib.sha256(repr((shared, fitted)).encode()).hexdigest()[:12]
    about = {"version": version, "models": jury.bundle.version, "shared": shared}
    try:
        write_versioned(path, combiners.FORMAT, about | fitted)
    except OSError as error:
        raise MolkindError(f"cannot write {path}: {error.strerror}") from error
    return path


def fit(
    ballots: Ballots, roll: Roll, filed: NDArray[np.bool_], known: NDArray[np.bool_]
) -> tuple[Floats, Floats]:
    """The shared weights, and what each class adds to them. Only `known` classes have labels."""
    cells = cells_of(ballots, roll, _without_these(roll.counts, ballots, filed))
    kept = np.flatnonzero(known[cells.columns])
    kept = kept[np.argsort(cells.columns[kept], kind="stable")]
    terms, columns = cells.terms[kept], cells.columns[kept]
    labels = filed[cells.rows[kept], columns]

    prior = np.zeros(terms.shape[1])
    prior[list(_PRIOR)] = list(_PRIOR.values())
    # The shared weights matter most to small classes, so large ones may not drown those.
    importance = 1 / np.sqrt(np.maximum(filed.sum(axis=0) / 10, 1))[columns]
    shared = prior + _regression(terms, labels, terms @ prior, np.ones(len(prior)), importance)
    offsets = terms @ shared
    own = np.zeros((len(roll.class_ids), OWN_TERMS))
    bounds = np.searchsorted(columns, np.arange(len(own) + 1))
    for column, part in enumerate(map(slice, bounds, bounds[1:])):
        own[column] = _regression(terms[part, :OWN_TERMS], labels[part], offsets[part], _SHRINKAGE)
    return shared, own


def _without_these(counts: Floats, ballots: Ballots, filed: NDArray[np.bool_]) -> Floats:
    """The programs' records cover the validation part, whose labels they would give away."""
    here = Counts.of(ballots.programs == YES, filed)
    members, found, matches = (counts - [here.members, here.tp, here.tp + here.fp]).clip(0)
    return np.array([np.maximum(members, found), found, np.maximum(matches, found)])


def _regression(
    terms: Floats,
    labels: NDArray[np.bool_],
    offsets: Floats,
    penalties: Floats,
    importance: Floats | float = 1.0,
) -> Floats:
    """Ridge logistic regression with offsets, by Newton's method with step halving."""

    def loss(weights: Floats) -> float:
        logits = offsets + terms @ weights
        errors = importance * (np.logaddexp(0, logits) - labels * logits)
        return float(errors.sum() + penalties @ weights**2 / 2)

    weights = np.zeros(terms.shape[1])
    current = loss(weights)
    for _ in range(50):
        chances = logistic(offsets + terms @ weights)
        gradient = terms.T @ (importance * (chances - labels)) + penalties * weights
        curvature = (terms.T * (importance * chances * (1 - chances))) @ terms + np.diag(penalties)
        step = np.linalg.solve(curvature, gradient)
        if step @ gradient < 1e-3:
            break
        while (trial := loss(weights - step)) > current:
            step /= 2
        weights, current = weights - step, trial
    return weights
