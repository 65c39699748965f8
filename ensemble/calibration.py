"""Fits the combiners on the validation part, and the ranking on the training part."""

import hashlib
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize

from molkind.base.errors import MolkindError
from molkind.base.files import write_versioned
from molkind.ensemble import combiners
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.combiners import (
    OWN_TERMS,
    Floats,
    cells_of,
    logistic,
    program_hash,
    usual_thresholds,
)
from molkind.ensemble.models import Models, panels_of
from molkind.ensemble.options import Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.ranking import ranker
from molkind.ensemble.ranking.fitting import example_rows, examples_of, fit_ranking
from molkind.ensemble.ranking.readings import SHIPPED_READINGS, read_readings
from molkind.ensemble.verdicts import programs_say
from molkind.ensemble.votes import YES, ClassTable, ProgramVotes, Votes
from molkind.models.bundle import SHIPPED, Bundle
from molkind.models.predictions import row_probabilities
from molkind.ontology.corpus import Corpus
from molkind.ontology.labels import label_matrix
from molkind.ontology.ontology import Ontology
from molkind.ontology.scores import Counts

# How firmly a class's own weights are drawn to the shared ones: 1 / variance of each.
_SHRINKAGE = {"constant": 10.0, "mean logit": 100.0, "yes": 6.0}
# With no data, the shared weights take the models' mean logit, plus or minus 2 for a program.
_PRIOR = {"mean logit": 1.0, "yes": 2.0, "no": -2.0}
# The usual threshold counts for as much as one member that is found.
_USUAL_WEIGHT, _LOWEST_THRESHOLD = 2, 0.15
_ENOUGH_EXAMPLES = 5_000


def calibrate(ontology: Ontology, folder: Path | None, registry: Path | None) -> list[Path]:
    """Fit all that rests on both programs and models. Returns the files that were written."""
    written = fit_combiners(ontology, folder, registry), fit_ranker(ontology, folder, registry)
    return [path for path in written if path]


def fit_combiners(ontology: Ontology, folder: Path | None, registry: Path | None) -> Path:
    """Fit combiners for the models and programs, and write them into the models' folder."""
    bundle = Bundle(folder or SHIPPED)
    if not any(term in ontology for term in bundle.class_ids):
        raise MolkindError("the ontology has none of the models' classes")
    corpus = Corpus(ontology)
    rows = np.flatnonzero(ontology.in_parts("validation") & corpus.valid)
    with closing(Programs(registry)) as programs:
        said = programs_say(programs, corpus, rows)
    hierarchy = programs.hierarchy.merged_with(bundle.hierarchy)
    tables = row_probabilities(bundle.predictors, corpus, rows, [one.yes for one in said])

    shared: dict[str, list[float]] = {}
    fitted: dict[str, Any] = {}
    for panel in (panel for panel, members in panels_of(bundle).items() if members):
        records = {} if panel == "neural" else programs.records
        class_table = ClassTable(records, Models(folder, panel), hierarchy)
        votes = class_table.votes(said if records else [ProgramVotes((), ())] * len(rows), tables)
        filed = label_matrix(ontology, class_table.class_ids)[rows].toarray()
        known = np.array([term in ontology for term in class_table.class_ids])
        weights, own, thresholds = fit(votes, class_table, filed, known)
        shared[panel] = weights.round(4).tolist()
        fitted[panel] = {
            term: [program_hash(class_table, term), *own[column].round(3).tolist()]
            for term, column in class_table.columns.items()
            if own[column].any()
        }
        fitted[f"{panel} thresholds"] = dict(
            zip(class_table.class_ids, thresholds.round(2).tolist(), strict=False)
        )
        if panel == "joint":
            learned = filed[:, : class_table.learned]
            f1 = np.array([Counts.of(sheet >= 0.5, learned).f1 for sheet in votes.models]).round(3)
            fitted["f1"] = dict(zip(class_table.class_ids, f1.T.tolist(), strict=False))
    path = bundle.folder / combiners.FILE
    version = hashlib.sha256(repr((shared, fitted)).encode()).hexdigest()[:12]
    about = {"version": version, "models": bundle.version, "shared": shared}
    return _written(path, combiners.FORMAT, about | fitted)


def fit_ranker(ontology: Ontology, folder: Path | None, registry: Path | None) -> Path | None:
    """Fit the ranking, if the ontology has enough 3-star entries to learn it from."""
    corpus = Corpus(ontology)
    rows = example_rows(ontology, np.flatnonzero(ontology.in_parts("train") & corpus.valid))
    if len(rows) < _ENOUGH_EXAMPLES:
        return None
    readings = read_readings(SHIPPED_READINGS)
    read = [ontology.rows[entry] for entry in readings if entry in ontology.rows]
    usable = ontology.in_parts("train", "validation") & corpus.valid
    rows = np.union1d(rows, np.intersect1d(np.flatnonzero(usable), read)).astype(np.int64)
    with closing(Classifier(Options(models=folder, registry=registry))) as classifier:
        examples = list(examples_of(classifier, ontology, corpus, rows))
    weights = fit_ranking(ontology, classifier.witness, examples, readings)
    return _written((folder or SHIPPED) / ranker.FILE, ranker.FORMAT, weights)


def _written(path: Path, version: int, tables: Mapping[str, Any]) -> Path:
    try:
        write_versioned(path, version, tables)
    except OSError as error:
        raise MolkindError(f"cannot write {path}: {error.strerror}") from error
    return path


def fit(
    votes: Votes, class_table: ClassTable, filed: NDArray[np.bool_], known: NDArray[np.bool_]
) -> tuple[Floats, Floats, Floats]:
    """The shared weights, what each class adds to them, and the learned classes' thresholds.

    Only `known` classes have labels.
    """
    cells = cells_of(votes, class_table, _without_these(class_table.counts, votes, filed))
    kept = np.flatnonzero(known[cells.columns])
    kept = kept[np.argsort(cells.columns[kept], kind="stable")]
    terms, columns = cells.terms[kept], cells.columns[kept]
    labels = filed[cells.rows[kept], columns]

    prior = np.array([_PRIOR.get(name, 0.0) for name in cells.names])
    shrinkage = np.array([_SHRINKAGE[name] for name in OWN_TERMS])
    # The shared weights matter most to small classes, so large ones may not drown those.
    importance = 1 / np.sqrt(np.maximum(filed.sum(axis=0) / 10, 1))[columns]
    shared = prior + _regression(terms, labels, terms @ prior, np.ones(len(prior)), importance)
    offsets, own_terms = terms @ shared, terms[:, : len(OWN_TERMS)]
    own = np.zeros((len(class_table.class_ids), len(OWN_TERMS)))
    thresholds = usual_thresholds(class_table)[: class_table.learned]
    bounds = np.searchsorted(columns, np.arange(len(thresholds) + 1))
    for column, part in enumerate(map(slice, bounds, bounds[1:])):
        own[column] = _regression(own_terms[part], labels[part], offsets[part], shrinkage)
        chances = logistic(offsets[part] + own_terms[part] @ own[column])
        thresholds[column] = best_threshold(chances, thresholds[column])
    return shared, own, thresholds


def best_threshold(chances: Floats, usual: float) -> float:
    """The threshold at which a class can expect its best F1, which is half of that F1.

    It rests on the chances and not on the labels, of which a small class has too few. With few
    likely members it stays near the `usual` one.
    """
    hits = np.append(0, np.sort(chances)[::-1].cumsum())
    halves = (hits + _USUAL_WEIGHT * usual) / (np.arange(len(hits)) + hits[-1] + _USUAL_WEIGHT)
    return max(float(halves.max()), _LOWEST_THRESHOLD)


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
    """Ridge logistic regression with offsets, which scikit-learn's does not take."""

    def loss(weights: Floats) -> tuple[float, Floats]:
        logits = offsets + terms @ weights
        errors = importance * (np.logaddexp(0, logits) - labels * logits)
        slopes = terms.T @ (importance * (logistic(logits) - labels))
        return float(errors.sum() + penalties @ weights**2 / 2), slopes + penalties * weights

    def curvature(weights: Floats) -> Floats:
        chances = logistic(offsets + terms @ weights)
        return (terms.T * (importance * chances * (1 - chances))) @ terms + np.diag(penalties)

    start = np.zeros(terms.shape[1])
    return np.array(
        optimize.minimize(loss, start, method="trust-exact", jac=True, hess=curvature).x
    )
