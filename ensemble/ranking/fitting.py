"""Learns the ranking from what ChEBI's curators wrote, and from answers that a reviewer has read.

An entry's definition opens with the class that its curator led with: "A taxane diterpenoid that
...". Its asserted parents are the classes that the curator thought worth naming. The readings
are fewer, but say just what a reader wants to see first, and what they object to.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from molkind.ensemble.classifier import Classifier
from molkind.ensemble.combiners import Floats
from molkind.ensemble.ranking.evidence import DECORATION, Candidate, Evidence, Witness
from molkind.ensemble.ranking.ranker import Ranker
from molkind.ensemble.ranking.readings import Readings
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Ontology, Rows

# Long series with the same parents, as of lipids, would drown the rest.
_PER_FAMILY = 3
_OPENING = re.compile(r"(?:an?|any|the) (?:member of the (?:class|family|group) of )?(.{0,100})")
_CHUNK = 256
_RIDGE = 2.0
# The readings move the weights away from this share of the curators', against a weaker pull.
_CURATORS_SHARE, _READINGS_RIDGE = 0.6, 0.6
_NEGLIGIBLE = 0.05

Choice = tuple[list[Evidence], list[bool]]


class Example(NamedTuple):
    """An entry of the ontology, with the classes of molkind's answer and the direct ones."""

    entry: str
    answer: Collection[str]
    candidates: list[Candidate]


def example_rows(ontology: Ontology, rows: Rows) -> Rows:
    """The 3-star rows among these, with at most a few from each family of siblings."""
    taken: Counter[tuple[str, ...]] = Counter()
    kept = []
    for row in np.random.default_rng(0).permutation(rows[ontology.three_star[rows]]).tolist():
        family = tuple(ontology.parents(ontology.structures[row], waived=True))
        taken[family] += 1
        kept += [row] * (taken[family] <= _PER_FAMILY)
    return np.sort(np.array(kept, dtype=np.int64))


def examples_of(
    classifier: Classifier, ontology: Ontology, corpus: Corpus, rows: Rows
) -> Iterator[Example]:
    """The classifier's answer for each of the rows."""
    for start in tqdm(range(0, len(rows), _CHUNK), "Classifying the examples", disable=None):
        part = rows[start : start + _CHUNK]
        molecules = [corpus.molecule(row) for row in part]
        for row, molecule, result in zip(
            part, molecules, classifier.classify(molecules), strict=True
        ):
            answer = {one.id: one for one in result.classes}
            candidates = classifier.witness.candidates(molecule, answer, result.levels)
            yield Example(ontology.structures[row], tuple(answer), candidates)


def fit_ranking(
    ontology: Ontology, witness: Witness, examples: Sequence[Example], readings: Readings
) -> dict[str, dict[str, float]]:
    """The weights of the three scores, by the names of their terms."""
    read = [one for one in examples if one.entry in readings]
    curated = [one for one in examples if ontology.three_star[ontology.rows[one.entry]]]
    kind = _fit_kind(list(_curators_choices(ontology, witness, curated)), {}, _RIDGE)
    if choices := list(_readers_choices(witness, read, readings)):
        prior = {term: _CURATORS_SHARE * weight for term, weight in kind.items()}
        kind = _fit_kind(choices, prior, _READINGS_RIDGE)
    ranker = Ranker(witness, {"kind": kind, "telling": {}, "objection": {}})
    return {
        "kind": kind,
        "telling": _fit_chance(list(_assertions(ontology, witness, ranker, curated)), _RIDGE),
        "objection": _fit_chance(list(_objections(witness, read, readings)), _READINGS_RIDGE),
    }


def leading_class(ontology: Ontology, entry: str) -> str | None:
    """The class that the entry's definition opens with, or else its only parent.

    A definition by another compound, as in "The D-enantiomer of alanine", leads to that one's.
    """
    parents = ontology.parents(entry, waived=True)
    lead = parents[0] if len(parents) == 1 else None
    if opening := _OPENING.match(ontology.definitions.get(entry, "").casefold()):
        names = {t: ontology.names[t].casefold() for t in ontology.ancestors(entry, waived=True)}
        named = [t for t, name in names.items() if opening[1].startswith(name.removesuffix("s"))]
        lead = max(sorted(named), key=lambda term: len(names[term]), default=lead)
    return leading_class(ontology, lead) if lead in ontology.inchikeys else lead


def _class_parents(ontology: Ontology, entry: str) -> set[str]:
    """The asserted parents, with those of any parent that is itself a compound."""
    parents = set(ontology.parents(entry, waived=True))
    compounds = parents & ontology.inchikeys.keys()
    return parents.union(*(_class_parents(ontology, one) for one in compounds))


def _nearest(ontology: Ontology, classes: Collection[str], answer: Collection[str]) -> set[str]:
    """The answer's classes that stand for these: themselves, or else their nearest ancestors."""
    above = set(classes).union(*(ontology.ancestors(term, waived=True) for term in classes))
    return ontology.most_specific(above.intersection(answer), waived=True)


def _curators_choices(
    ontology: Ontology, witness: Witness, examples: Sequence[Example]
) -> Iterator[Choice]:
    """For each entry that teaches something: its direct classes, and which of them may lead.

    Where the curator led with a bare class or a decoration, the last level takes its place.
    """
    for entry, answer, candidates in examples:
        lead = leading_class(ontology, entry)
        nearest = _nearest(ontology, [lead] if lead else [], answer)
        leads = {term for term in nearest if not witness.is_bare(term)}
        fit = [
            not (witness.is_bare(one.membership.id) or one.evidence[DECORATION])
            for one in candidates
        ]
        lineages = (
            {one.membership.id, *witness.standing(one.membership.id).families} for one in candidates
        )
        right = np.logical_and(fit, [not leads.isdisjoint(lineage) for lineage in lineages])
        if not right.any():
            right = np.logical_and(fit, [one.on_path for one in candidates])
        if right.any():
            yield [_all_evidence(witness, one) for one in candidates], right.tolist()


def _readers_choices(
    witness: Witness, examples: Sequence[Example], readings: Readings
) -> Iterator[Choice]:
    """The direct classes that the reviewer was shown, and which of them may lead.

    A bare class that would do counts only if no other would.
    """
    for entry, _, candidates in examples:
        said = readings[entry].judgements
        shown = [one for one in candidates if one.membership.id in said]
        leads = {one.membership.id for one in shown if said[one.membership.id] == "leading"}
        if leads := {term for term in leads if not witness.is_bare(term)} or leads:
            right = [one.membership.id in leads for one in shown]
            yield [_all_evidence(witness, one) for one in shown], right


def _assertions(
    ontology: Ontology, witness: Witness, ranker: Ranker, examples: Sequence[Example]
) -> Iterator[tuple[Evidence, bool]]:
    """Each class that might be told after the kind, and whether the curator asserted it."""
    for entry, answer, candidates in examples:
        ranked = ranker.ranked(candidates)
        named = _nearest(ontology, _class_parents(ontology, entry), answer)
        better = ranked[:1]
        for one in ranked[1:]:
            if not witness.is_bare(one.membership.id):
                asserted = one.membership.id in named
                yield _all_evidence(witness, one) | witness.beside(one, better), asserted
                better += [one] * asserted


def _objections(
    witness: Witness, examples: Sequence[Example], readings: Readings
) -> Iterator[tuple[Evidence, bool]]:
    """Each direct class that the reviewer was shown, and whether they objected to it."""
    for entry, _, candidates in examples:
        said = readings[entry].judgements
        for one in candidates:
            if judgement := said.get(one.membership.id):
                yield _all_evidence(witness, one), judgement in ("strained", "wrong")


def _fit_kind(
    choices: Sequence[Choice], prior: Mapping[str, float], ridge: float
) -> dict[str, float]:
    """A conditional logit: the chance that the class picked among an answer's is a right one.

    The weights are drawn towards the `prior`, and a term that no choice has keeps its weight there.
    """
    terms = DictVectorizer(dtype=np.float32)
    matrix = sparse.csr_array(terms.fit_transform(one for each, _ in choices for one in each))
    right = np.concatenate([flags for _, flags in choices])
    answer_of = np.repeat(np.arange(len(choices)), [len(flags) for _, flags in choices])
    start = np.array([prior.get(term, 0.0) for term in terms.feature_names_])

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds, shift = np.exp(matrix @ weights), weights - start
        of_all, of_right = np.bincount(answer_of, odds), np.bincount(answer_of, odds * right)
        slopes = odds / of_all[answer_of] - odds * right / of_right[answer_of]
        total = np.log(of_all / of_right).sum() + ridge * shift @ shift / 2
        return total, slopes @ matrix + ridge * shift

    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 150})
    return _rounded({**prior, **dict(zip(terms.feature_names_, best.x, strict=True))})


def _fit_chance(labelled: Sequence[tuple[Evidence, bool]], ridge: float) -> dict[str, float]:
    """A logistic regression. It has no weights unless both labels occur."""
    labels = [label for _, label in labelled]
    if len(set(labels)) < 2:
        return {}
    terms = DictVectorizer(dtype=np.float32)
    model = LogisticRegression(C=1 / ridge, fit_intercept=False, max_iter=300)
    model.fit(terms.fit_transform(evidence for evidence, _ in labelled), labels)
    return _rounded(dict(zip(terms.feature_names_, model.coef_[0], strict=True)))


def _all_evidence(witness: Witness, candidate: Candidate) -> Evidence:
    return witness.of_class(candidate.membership.id, candidate.first_level) | candidate.evidence


def _rounded(weights: Mapping[str, float]) -> dict[str, float]:
    rounded = {term: round(float(weights[term]), 2) for term in sorted(weights)}
    return {term: weight for term, weight in rounded.items() if abs(weight) >= _NEGLIGIBLE}
