"""Fits the combiners on the validation part."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.base.files import write_versioned
from molkind.ensemble import combiners
from molkind.ensemble.combiners import OWN_TERMS, Floats, cells_of, logistic, program_hash
from molkind.ensemble.models import Models
from molkind.ensemble.programs import Programs
from molkind.ensemble.verdicts import programs_say
from molkind.ensemble.votes import YES, ClassTable, ProgramVotes, Votes
from molkind.models.predictions import part_probabilities
from molkind.ontology.corpus import Corpus
from molkind.ontology.labels import label_matrix
from molkind.ontology.ontology import Ontology
from molkind.ontology.scores import Counts

# How firmly a class's own weights are drawn to the shared ones: 1 / variance of each.
_SHRINKAGE = np.array([10.0, 100.0, 6.0])
# With no data, the shared weights take the models' mean logit, plus or minus 2 for a program.
_PRIOR = {1: 1.0, 2: 2.0, 11: -2.0}


def calibrate(ontology: Ontology, folder: Path | None, registry: Path | None) -> Path:
    """Fit combiners for the models and programs, and write them into the models' folder."""
    models, programs = Models(folder), Programs(registry)
    hierarchy = programs.hierarchy.merged_with(models.bundle.hierarchy)
    if not any(term in ontology for term in models.bundle.class_ids):
        raise MolkindError("the ontology has none of the models' classes")
    rows, tables = part_probabilities(models.predictors, ontology, "validation")
    try:
        said = programs_say(programs, Corpus(ontology), rows)
    finally:
        programs.close()

    shared, fitted = {}, {}
    for name, records in ("joint", programs.records), ("neural", {}):
        class_table = ClassTable(records, models, hierarchy)
        votes = class_table.votes(said if records else [ProgramVotes((), ())] * len(rows), tables)
        filed = label_matrix(ontology, class_table.class_ids)[rows].toarray()
        known = np.array([term in ontology for term in class_table.class_ids])
        weights, own = fit(votes, class_table, filed, known)
        shared[name] = weights.round(4).tolist()
        fitted[name] = {
            term: [program_hash(class_table, term), *own[column].round(3).tolist()]
            for term, column in class_table.columns.items()
            if own[column].any()
        }
    f1 = np.array([Counts.of(sheet >= 0.5, filed).f1 for sheet in votes.models]).round(3)
    fitted["f1"] = dict(zip(class_table.class_ids, f1.T.tolist(), strict=True))
    path = models.bundle.folder / combiners.FILE
    version = hashlib.sha256(repr((shared, fitted)).encode()).hexdigest()[:12]
    about = {"version": version, "models": models.bundle.version, "shared": shared}
    try:
        write_versioned(path, combiners.FORMAT, about | fitted)
    except OSError as error:
        raise MolkindError(f"cannot write {path}: {error.strerror}") from error
    return path


def fit(
    votes: Votes, class_table: ClassTable, filed: NDArray[np.bool_], known: NDArray[np.bool_]
) -> tuple[Floats, Floats]:
    """The shared weights, and what each class adds to them. Only `known` classes have labels."""
    cells = cells_of(votes, class_table, _without_these(class_table.counts, votes, filed))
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
    own = np.zeros((len(class_table.class_ids), OWN_TERMS))
    bounds = np.searchsorted(columns, np.arange(len(own) + 1))
    for column, part in enumerate(map(slice, bounds, bounds[1:])):
        own[column] = _regression(terms[part, :OWN_TERMS], labels[part], offsets[part], _SHRINKAGE)
    return shared, own


def _without_these(counts: Floats, votes: Votes, filed: NDArray[np.bool_]) -> Floats:
    """The programs' records cover the validation part, whose labels they would give away."""
    here = Counts.of(votes.programs == YES, filed)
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
