"""Ranks papers for a curator, and remembers which have been reported."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from molkind.base.files import read_versioned, write_versioned
from molkind.papers.model import PaperModel
from molkind.papers.reading import Paper

THRESHOLD = 0.5
SEEN_FORMAT = 1


class Ranked(NamedTuple):
    """`basis` is "abstract", "title" where there is no abstract, or "nothing" (scored 0)."""

    id: str
    score: float
    relevant: bool
    basis: str
    title: str
    terms_for: list[str]
    terms_against: list[str]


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
    phrases = (r"\s+".join(map(re.escape, keyword.split())) for keyword in keywords)
    wanted = re.compile(rf"(?<!\w)(?:{'|'.join(phrases)})", re.IGNORECASE)
    ranked = []
    for paper in papers:
        if keywords and not wanted.search(f"{paper.title} {paper.abstract}"):
            continue
        if seen is not None:
            is_new = seen.isdisjoint(paper.keys)
            seen.update(paper.keys)
            if not is_new:
                continue
        basis = "abstract" if paper.abstract else "title" if paper.title else "nothing"
        score, ayes, noes = model.assess(paper) if basis != "nothing" else (0.0, [], [])
        score = round(score, 6)
        name = paper.id or paper.place
        ranked.append(Ranked(name, score, score >= threshold, basis, paper.title, ayes, noes))
    return sorted(ranked, key=lambda one: -one.score)


def read_seen(path: Path) -> set[str]:
    """The papers that earlier runs reported; none if there is no such file yet."""
    return set(read_versioned(path, SEEN_FORMAT).get("papers", ())) if path.exists() else set()


def write_seen(path: Path, seen: Collection[str]) -> None:
    """Replace the file in one step."""
    write_versioned(path, SEEN_FORMAT, {"papers": sorted(seen)})
