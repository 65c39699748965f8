"""Ranked papers, kept in memory so that a page can be reloaded, filtered and downloaded."""

import secrets
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from molkind.base.errors import MolkindError
from molkind.batch.reading.errors import EmptyFileError
from molkind.batch.reading.sources import Source
from molkind.papers.model import PaperModel
from molkind.papers.ranking import Ranked, assessed, mentioning
from molkind.papers.reading import Paper, read_papers
from molkind.web.batches import MAX_RECORDS, MAX_TEXT_BYTES

MAX_KEPT = 4


@dataclass(frozen=True)
class Ranking:
    """One file's papers, best first, each with the text in which keywords are looked for."""

    id: str
    name: str
    papers: list[tuple[Ranked, str]]

    def with_keyword(self, keyword: str) -> list[Ranked]:
        """The papers in which a word begins with the keyword; all of them if it is blank."""
        wanted = mentioning([keyword])
        return [paper for paper, text in self.papers if wanted(text)]


class Rankings:
    """A ranking is known only to whoever has its id. The oldest makes room."""

    def __init__(self) -> None:
        self._kept: deque[Ranking] = deque(maxlen=MAX_KEPT)

    def rank(self, source: Source, sheet: str | None = None) -> Ranking:
        """Rank a file, without keeping it."""
        papers = [
            (assessed(paper, self._model), paper.text)
            for paper in _limited(read_papers(source, sheet))
        ]
        if not papers:
            raise EmptyFileError(f"{source.name} holds no papers")
        papers.sort(key=lambda one: -one[0].score)
        return Ranking(secrets.token_urlsafe(12), source.name, papers)

    def keep(self, ranking: Ranking) -> None:
        """Make it known by its id."""
        self._kept.append(ranking)

    def get(self, ranking_id: str) -> Ranking | None:
        """The ranking, if it is still kept."""
        return next((one for one in list(self._kept) if one.id == ranking_id), None)

    @cached_property
    def _model(self) -> PaperModel:
        return PaperModel.load()


def _limited(papers: Iterator[Paper]) -> Iterator[Paper]:
    size = 0
    for count, paper in enumerate(papers, 1):
        size += len(paper.text)
        if count > MAX_RECORDS or size > MAX_TEXT_BYTES:
            raise MolkindError(
                f"The limit is {MAX_RECORDS:,} papers, and {MAX_TEXT_BYTES >> 20} MB unzipped."
                " Split the file, or rank it on the command line."
            )
        yield paper
