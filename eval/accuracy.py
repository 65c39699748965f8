"""Scores every method against an ontology's labels."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from molkind.base.errors import MolkindError
from molkind.ensemble.consistency import Consistency
from molkind.ensemble.deciding import Decider, cases_of
from molkind.ensemble.levels.placing import Placer
from molkind.ensemble.programs import Programs
from molkind.ensemble.verdicts import programs_say
from molkind.eval import measures
from molkind.eval.answers import Answers
from molkind.models.predictions import row_probabilities
from molkind.ontology.corpus import Corpus
from molkind.ontology.labels import label_matrix
from molkind.ontology.ontology import Ontology, Rows, skeleton
from molkind.ontology.scores import Counts

BENCHMARK = "benchmark"


def read_class_set(path: Path, ontology: Ontology) -> set[str]:
    """The ontology's class ids that a text file or table holds, anywhere in it."""
    try:
        text = path.read_text(encoding="utf-8")
    except (OSError, UnicodeError) as error:
        raise MolkindError(f"cannot read {path} as UTF-8 text: {error}") from error
    found = {f"{prefix.upper()}:{rest}" for prefix, rest in re.findall(r"([A-Za-z]+):(\d+)", text)}
    found = {ontology.secondary_ids.get(term, term) for term in found} & ontology.names.keys()
    if not found:
        raise MolkindError(f"{path} holds no id of the ontology's classes, such as CHEBI:35341")
    return found


def added_since(ontology: Ontology, older: Ontology) -> NDArray[np.bool_]:
    """For each row, whether the older release has neither the term's structure nor its skeleton."""
    known = set(map(skeleton, older.inchikeys.values()))
    keys = ontology.inchikeys.items()
    return np.array([term not in older.rows and skeleton(key) not in known for term, key in keys])


def evaluate(
    ontology: Ontology,
    chosen: NDArray[np.bool_],
    programs: Programs,
    deciders: Mapping[str, Decider],
    class_sets: Mapping[str, set[str]],
    min_members: int,
) -> dict[str, Any]:
    """The report on the chosen rows. A class that a method does not cover counts against it."""
    corpus = Corpus(ontology)
    rows = np.flatnonzero(chosen & corpus.valid)
    class_ids = ontology.benchmark_classes(min_members)
    if not len(rows) or not class_ids:
        lack = f"no class has {min_members} members" if len(rows) else "no molecule is chosen"
        raise MolkindError(f"there is nothing to score: {lack}")
    models = deciders["curated"].models
    assert models
    said = programs_say(programs, corpus, rows)
    tables = row_probabilities(models.predictors, corpus, rows, [one.yes for one in said])
    molecules = [corpus.molecule(row) for row in rows.tolist()]
    cases = cases_of(Placer(programs), molecules, said, complete=True)
    answers = {name: Answers(decider, cases, tables) for name, decider in deciders.items()}

    sets = {BENCHMARK: set(class_ids), "with a program": set(programs.records), **class_sets}
    scores, counts = _scores(ontology, rows, class_ids, answers, sets)
    curated = answers["curated"]
    labels = label_matrix(ontology, list(curated.decider.columns))[rows]
    known = np.flatnonzero([term in ontology for term in curated.decider.columns])
    return {
        "ontology": {"release": ontology.release, "sha256": ontology.digest},
        "versions": {"registry": programs.version, "models": models.bundle.version},
        "programs": len(programs.records),
        "molecules": len(rows),
        "scores": scores,
        "calibration": measures.calibration(curated.scores[:, known], labels[:, known]),
        "answers": {name: _character(ontology, rows, one) for name, one in answers.items()},
        "classes": _classes(ontology, programs, class_ids, counts),
    }


def _scores(
    ontology: Ontology,
    rows: Rows,
    class_ids: Sequence[str],
    answers: Mapping[str, Answers],
    class_sets: Mapping[str, set[str]],
) -> tuple[list[dict[str, Any]], dict[str, Counts]]:
    """A line for each choice of molecules, classes and method; and each method's counts."""
    filed = label_matrix(ontology, class_ids)[rows]
    draws = measures.resampling(
        [skeleton(ontology.inchikeys[ontology.structures[r]]) for r in rows]
    )
    given = {name: one.given(class_ids) for name, one in answers.items()}
    lines = []
    whole: dict[str, Counts] = {}
    for molecules, kept in ("all", np.ones(len(rows), bool)), ("3-star", ontology.three_star[rows]):
        weights = draws * kept[:, None]
        samples = {name: measures.resampled_counts(given[name], filed, weights) for name in given}
        whole = whole or {name: counts[0] for name, counts in samples.items()}
        for title, wanted in class_sets.items():
            columns = np.flatnonzero([term in wanted for term in class_ids])
            scored = int(np.count_nonzero(samples["curated"][0].members[columns]))
            if not scored:
                continue
            found = {
                name: measures.averages([one.select(columns) for one in counts])
                for name, counts in samples.items()
            }
            gain = {key: value - found["neural"][key] for key, value in found["curated"].items()}
            for method, values in (found | {"curated - neural": gain}).items():
                about = {"molecules": molecules, "classes": title, "scored": scored}
                intervals = {key: measures.with_interval(one) for key, one in values.items()}
                lines.append(about | {"method": method} | intervals)
    return lines, whole


def _classes(
    ontology: Ontology, programs: Programs, class_ids: Sequence[str], counts: Mapping[str, Counts]
) -> list[dict[str, Any]]:
    by_method = {method: measures.per_class(one) for method, one in counts.items()}
    members = counts["curated"].members
    return [
        {
            "id": term,
            "name": ontology.names[term],
            "program": programs.declarations[term].kind if term in programs.declarations else None,
            "members": int(members[column]),
            "methods": {method: lines[column] for method, lines in by_method.items()},
        }
        for column, term in enumerate(class_ids)
    ]


def _character(ontology: Ontology, rows: Rows, answers: Answers) -> dict[str, float | None]:
    """How specific and how consistent one method's answers are."""
    as_filed = Consistency(answers.decider.hierarchy, answers.decider.covered, waived=True)
    direct = [as_filed.most_specific(one) for one in answers.classes]
    curated = np.flatnonzero(ontology.three_star[rows]).tolist()
    asserted = [ontology.parents(ontology.structures[rows[at]], waived=True) for at in curated]
    whole = measures.agreement([answers.classes[at] for at in curated], asserted)
    lowest = measures.agreement([direct[at] for at in curated], asserted)
    lengths = [
        measures.path_length(ontology.structures[row], classes, ontology)
        for row, classes in zip(rows, answers.classes, strict=True)
    ]
    reached = [length for length in lengths if length is not None]
    return {
        "direct_classes": round(sum(map(len, direct)) / len(rows), 2),
        "direct_f1": round(lowest.f1, 4),
        "three_star_parents_found": round(whole.recall, 4),
        "path_length": round(float(np.mean(reached)), 3) if reached else None,
        "asserted_parent_found": round(lengths.count(0) / len(rows), 4),
        "inconsistent": measures.inconsistent(answers),
    }
