"""Ranks papers for a curator, and remembers which have been reported."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from molkind.base.files import read_versioned, write_versioned
from molkind.papers.model import PaperModel
from molkind.papers.reading import Paper

THRESHOLD = 0.5
SEEN_FORMAT = 1


class Ranked(NamedTuple):
    """`basis` is "abstract", "title" where there is no abstract, or "nothing" (scored 0).

    `link` is the paper's page at PubMed, or else its DOI's.
    """

    id: str
    score: float
    relevant: bool
    basis: str
    title: str
    terms_for: list[str]
    terms_against: list[str]
    link: str | None

    def flat(self) -> list[object]:
        """The fields, with each list of terms as text."""
        return [", ".join(cell) if isinstance(cell, list) else cell for cell in self]


def assessed(paper: Paper, model: PaperModel, threshold: float = THRESHOLD) -> Ranked:
    """One paper's entry in a ranking."""
    basis = "abstract" if paper.abstract else "title" if paper.title else "nothing"
    score, ayes, noes = model.assess(paper) if basis != "nothing" else (0.0, [], [])
    score, name = round(score, 6), paper.id or paper.place
    return Ranked(name, score, score >= threshold, basis, paper.title, ayes, noes, paper.link)


def mentioning(keywords: Sequence[str]) -> Callable[[str], bool]:
    """A test of whether a word of a text begins with any keyword. With none, all texts pass."""
    phrases = "|".join(r"\s+".join(map(re.escape, keyword.split())) for keyword in keywords)
    wanted = re.compile(rf"(?<!\w)(?:{phrases})", re.IGNORECASE)
    return lambda text: wanted.search(text) is not None


def rank(
    papers: Iterable[Paper],
    model: PaperModel,
    *,
    keywords: Sequence[str] = (),
    seen: set[str] | None = None,
    threshold: float = THRESHOLD,
) -> list[Ranked]:
    """Best first. With `keywords`, only papers in which a word begins with one of them.

    Papers in `seen` are left out, and those returned are added to it.
    """
    wanted = mentioning(keywords)
    ranked = []
    for paper in papers:
        if not wanted(paper.text):
            continue
        if seen is not None:
            is_new = seen.isdisjoint(paper.keys)
            seen.update(paper.keys)
            if not is_new:
                continue
        ranked.append(assessed(paper, model, threshold))
    return sorted(ranked, key=lambda one: -one.score)


def read_seen(path: Path) -> set[str]:
    """The papers that earlier runs reported; none if there is no such file yet."""
    return set(read_versioned(path, SEEN_FORMAT).get("papers", ())) if path.exists() else set()


def write_seen(path: Path, seen: Collection[str]) -> None:
    """Replace the file in one step."""
    write_versioned(path, SEEN_FORMAT, {"papers": sorted(seen)})
