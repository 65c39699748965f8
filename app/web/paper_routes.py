"""Routes that rank a file of papers."""

from dataclasses import dataclass
from io import BytesIO
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Response

from molkind.batch.reading.sources import Source
from molkind.batch.writing.table_writers import TABLE_WRITERS
from molkind.papers.ranking import Ranked
from molkind.web.rankings import Ranking
from molkind.web.service import FILE_BODY, FileName, Shared, Upload, download

router = APIRouter(prefix="/api", tags=["papers"])
Keyword = Annotated[str, Query(max_length=500)]
_PAGE = 100


@dataclass
class RankingPage:
    """Of the file's `total` papers, `matching` have the keyword, and `relevant` of those are so."""

    id: str
    name: str
    total: int
    matching: int
    relevant: int
    papers: list[dict[str, Any]]


def _ranking(ranking_id: str, service: Shared) -> Ranking:
    if (ranking := service.rankings.get(ranking_id)) is None:
        raise HTTPException(404, "This ranking is no longer kept. Upload the file again.")
    return ranking


Kept = Annotated[Ranking, Depends(_ranking)]


@router.post("/papers", openapi_extra=FILE_BODY)
def papers(
    content: Upload, service: Shared, name: FileName = "upload", keyword: str = ""
) -> list[dict[str, Any]]:
    """Rank the papers in PubMed XML, MEDLINE, RIS or a table. The body is the file itself."""
    ranking = service.rankings.rank(Source(name, content))
    return [one._asdict() for one in ranking.with_keyword(keyword)]


@router.post("/rankings", status_code=201, openapi_extra=FILE_BODY)
def keep(
    content: Upload, service: Shared, name: FileName = "upload", sheet: str = ""
) -> RankingPage:
    """As /api/papers, but the ranking is kept under an id, and given a page at a time."""
    ranking = service.rankings.rank(Source(name, content), sheet or None)
    service.rankings.keep(ranking)
    return page(ranking)


@router.get("/rankings/{ranking_id}")
def page(
    ranking: Kept, keyword: Keyword = "", offset: Annotated[int, Query(ge=0)] = 0
) -> RankingPage:
    """100 of the papers that have the keyword, best first."""
    matching = ranking.with_keyword(keyword)
    return RankingPage(
        *(ranking.id, ranking.name, len(ranking.papers), len(matching)),
        relevant=sum(one.relevant for one in matching),
        papers=[one._asdict() for one in matching[offset : offset + _PAGE]],
    )


@router.get("/rankings/{ranking_id}/table")
def table(
    ranking: Kept,
    keyword: Keyword = "",
    suffix: Annotated[Literal["csv", "excel-csv", "tsv", "xlsx"], Query(alias="format")] = "csv",
) -> Response:
    """All the papers that have the keyword, best first."""
    out = BytesIO()
    TABLE_WRITERS[suffix](Ranked._fields, map(Ranked.flat, ranking.with_keyword(keyword)), out)
    return download(out.getvalue(), "papers", suffix)
