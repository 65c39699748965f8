"""Trains the paper model on a labelled table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from molkind.base.errors import MolkindError
from molkind.batch.reading.cells import text_of
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import find_column
from molkind.papers.model import Linear, PaperModel, words
from molkind.papers.reading import Paper, read_papers

_LABEL_COLUMNS = ("label", "relevant", "included", "label_included")
_LABELS = dict.fromkeys(("1", "1.0", "true", "yes", "y", "relevant"), True) | dict.fromkeys(
    ("0", "0.0", "false", "no", "n", "irrelevant"), False
)
_FEWEST = 5
_MOST_WORDS = 40_000
_INVERSE_PENALTY = 10
# Missing a relevant paper costs a curator more than skimming an irrelevant one.
_RELEVANT_WEIGHT = 2


@dataclass(frozen=True, slots=True)
class Labelled:
    """`sample` names the draw that the paper came from, if the table has such a column."""

    paper: Paper
    relevant: bool
    sample: str


def read_labelled(path: Path) -> list[Labelled]:
    """A table of papers with a label column. Rows with an empty label are left out."""
    labelled, columns = [], None
    for paper in read_papers(Source.named(path)):
        names = list(paper.cells)
        columns = columns or (find_column(names, *_LABEL_COLUMNS), find_column(names, "sample"))
        if columns[0] is None:
            raise MolkindError(f"{path} needs a column named {' or '.join(_LABEL_COLUMNS)}")
        label, sample = (text_of(paper.cells.get(column or "")) for column in columns)
        if label and label.lower() not in _LABELS:
            raise MolkindError(f"{paper.place}: the label {label!r} is not 1 or 0, yes or no")
        if label:
            labelled.append(Labelled(paper, _LABELS[label.lower()], sample))
    counts = Counter(one.relevant for one in labelled)
    if min(counts[True], counts[False]) < _FEWEST:
        raise MolkindError(f"{path} needs at least {_FEWEST} relevant papers and {_FEWEST} others")
    return labelled


def train(labelled: Sequence[Labelled]) -> PaperModel:
    """Weights do not depend on how many papers a label has, or a sample within a label.

    So a large sample from one era cannot make that era's words the sign of a label.
    """
    sizes = Counter((one.relevant, one.sample) for one in labelled)
    samples = Counter(relevant for relevant, _ in sizes)
    shares = [1 / sizes[one.relevant, one.sample] / samples[one.relevant] for one in labelled]
    labels = [one.relevant for one in labelled]
    weights = np.where(labels, _RELEVANT_WEIGHT, 1) * np.array(shares) * len(labelled) / 2
    titles = [one.paper.title or one.paper.abstract for one in labelled]
    texts = [f"{one.paper.title} {one.paper.abstract}" for one in labelled]
    return PaperModel(_fit(texts, labels, weights), _fit(titles, labels, weights))


def _fit(texts: list[str], labels: list[bool], weights: NDArray[np.float64]) -> Linear:
    fewest = 2 if len(texts) > 200 else 1
    vectoriser = TfidfVectorizer(analyzer=words, min_df=fewest, max_features=_MOST_WORDS)
    try:
        matrix = vectoriser.fit_transform(texts)
    except ValueError as error:
        raise MolkindError("the papers have no words to learn from") from error
    logistic = LogisticRegression(C=_INVERSE_PENALTY, max_iter=1000).fit(matrix, labels, weights)
    vocabulary, idf = vectoriser.get_feature_names_out().tolist(), vectoriser.idf_
    columns = (logistic.coef_[0] * idf).round(3).tolist(), (idf**2).round(2).tolist()
    bias = round(float(logistic.intercept_[0]), 4)
    return Linear(bias, *(dict(zip(vocabulary, column, strict=True)) for column in columns))
