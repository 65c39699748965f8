"""Streams papers from PubMed XML, MEDLINE, RIS and tables."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any
from urllib.parse import quote
from xml.etree import ElementTree

from molkind.batch.reading.cells import text_of
from molkind.batch.reading.errors import DamagedFileError, UnreadFormatError
from molkind.batch.reading.sources import Source
from molkind.batch.reading.tables import find_column, is_binary_table, read_table

_TITLES = ("title", "article title", "document title", "TI")
_ABSTRACTS = ("abstract", "abstract note", "AB")
# A word processor makes the spaces after a tag unbreakable, and the hyphen a dash.
_RIS_DASH = r"[ \xa0]{1,2}[-\u2013][ \xa0]"
_PMIDS = ("pmid", "pubmed id")


@dataclass(frozen=True, slots=True)
class Paper:
    """`id` is a table's own, or else the PubMed id or the DOI. `cells` are a table's columns."""

    place: str
    title: str
    abstract: str
    id: str | None = None
    doi: str | None = None
    pmid: str | None = None
    cells: Mapping[str, Any] = field(default_factory=dict)

    @property
    def text(self) -> str:
        """The title and the abstract."""
        return f"{self.title} {self.abstract}"

    @property
    def link(self) -> str | None:
        """The paper's page at PubMed, or else the one that its DOI leads to."""
        if self.pmid and self.pmid.isdecimal():
            return f"https://pubmed.ncbi.nlm.nih.gov/{self.pmid}/"
        return f"https://doi.org/{quote(self.doi)}" if self.doi else None

    @property
    def keys(self) -> list[str]:
        """What identifies the paper: its PubMed id and DOI, or else its text."""
        keys = [f"pmid:{self.pmid}"] * bool(self.pmid) + [f"doi:{self.doi}".lower()] * bool(
            self.doi
        )
        text = re.sub(r"[\W_]+", "", (self.title + self.abstract).casefold())
        return keys or [f"text:{hashlib.sha256(text.encode()).hexdigest()[:24]}"]


def read_papers(source: Source, sheet: str | None = None) -> Iterator[Paper]:
    """Each paper in a file or a zip archive. The format is told from the content."""
    return chain.from_iterable(_papers(member, sheet) for member in source.members())


def _papers(source: Source, sheet: str | None) -> Iterator[Paper]:
    head = "" if is_binary_table(source) else source.head_text
    if head.lstrip().startswith("<"):
        return _pubmed_xml(source)
    if re.search(r"^PMID- ", head, re.MULTILINE):
        return _medline(source)
    if re.search(rf"^TY{_RIS_DASH}", head, re.MULTILINE):
        return _ris(source)
    return _table(source, sheet)


def _paper(
    place: str, title: str, abstract: str, pmid: str = "", doi: str = "", **more: Any
) -> Paper:
    doi = re.sub(r"^(https?://(dx\.)?doi\.org/|doi:\s*)", "", doi, flags=re.IGNORECASE)
    pmid = pmid.removesuffix(".0")  # pandas writes a column with gaps as decimals.
    title, abstract = " ".join(title.split()), abstract.strip()
    # What Scopus writes where there is none.
    abstract = "" if abstract == "[No abstract available]" else abstract
    own_id = more.pop("id", None)
    return Paper(place, title, abstract, pmid or doi or own_id, doi or None, pmid or None, **more)


def _pubmed_xml(source: Source) -> Iterator[Paper]:
    """ElementTree fetches no external entity, and expat bounds the expansion of internal ones."""

    def text(article: ElementTree.Element, path: str) -> str:
        return " ".join("".join(part.itertext()) for part in article.iterfind(path))

    number = 0
    with source.open() as stream:
        try:
            for _, element in ElementTree.iterparse(stream):
                if element.tag in ("PubmedArticle", "PubmedBookArticle"):
                    number += 1
                    yield _paper(
                        f"{source.name}, record {number}",
                        text(element, ".//ArticleTitle") or text(element, ".//BookTitle"),
                        text(element, ".//Abstract/AbstractText"),
                        text(element, "*/PMID"),
                        text(element, "*/ArticleIdList/ArticleId[@IdType='doi']"),
                    )
                    element.clear()
        except ElementTree.ParseError as error:
            raise DamagedFileError(f"{source.name} is not well-formed XML: {error}") from error
    if not number and element.tag != "PubmedArticleSet":
        raise UnreadFormatError(
            f"{source.name} is XML, but not PubMed's: its root is {element.tag}"
        )


def _medline(source: Source) -> Iterator[Paper]:
    from Bio import Medline

    for number, lines in enumerate(_entries(source.lines(), "PMID- "), 1):
        record = Medline.read(iter(line for line in lines if line.strip()))
        marked = [*record.get("AID", []), record.get("LID", "")]
        doi = next((found[1] for one in marked if (found := re.search(r"(\S+) \[doi]", one))), "")
        title = record.get("TI") or " ".join(record.get("BTI", []))
        place = f"{source.name}, record {number}"
        yield _paper(place, title, record.get("AB", ""), record["PMID"].strip(), doi)


def _ris(source: Source) -> Iterator[Paper]:
    import rispy

    def first(entry: Mapping[str, Any], *tags: str) -> str:
        return next((str(entry[tag]) for tag in tags if entry.get(tag)), "")

    def whole(entry: Mapping[str, Any], *tags: str) -> str:
        return next((" ".join(entry[tag]) for tag in tags if any(entry.get(tag, ()))), "")

    # Some databases start a line with the tag for each paragraph.
    repeated = [*rispy.LIST_TYPE_TAGS, "AB", "N2", "TI", "T1"]

    tidied = (re.sub(rf"^([A-Z][A-Z0-9]){_RIS_DASH}", r"\1  - ", line) for line in source.lines())
    for number, lines in enumerate(_entries(tidied, "TY  - "), 1):
        place = f"{source.name}, record {number}"
        # The added end tag closes a record that lacks its own.
        text = "".join(line for line in lines if line.strip()).rstrip("\n") + "\nER  - \n"
        (entry, *_) = rispy.loads(text, list_tags=repeated)
        title = whole(entry, "title", "primary_title")
        abstract = whole(entry, "abstract", "notes_abstract")
        own_id = first(entry, "accession_number", "id") or None
        yield _paper(place, title, abstract, doi=first(entry, "doi"), id=own_id)


def _entries(lines: Iterable[str], opening: str) -> Iterator[list[str]]:
    """The lines of one record at a time. What precedes the first is a heading."""
    entry: list[str] = []
    for line in lines:
        if line.lstrip("\ufeff").startswith(opening):
            if entry:
                yield entry
            entry = [line.lstrip("\ufeff")]
        elif entry:
            entry.append(line)
    if entry:
        yield entry


def _table(source: Source, sheet: str | None) -> Iterator[Paper]:
    table = read_table(source, _TITLES + _ABSTRACTS, sheet=sheet)
    wanted = (_TITLES, _ABSTRACTS, _PMIDS, ("doi",), ("id", "key", "accession number"))
    columns = [find_column(table.columns, *names) for names in wanted]
    for row in table.rows():
        place = f"{source.name}, row {row.number}"
        if row.overflows:
            raise DamagedFileError(
                f"{place} has more cells than the header: is a separator unquoted?"
            )
        title, abstract, pmid, doi, own_id = (text_of(row.cells.get(one or "")) for one in columns)
        paper = _paper(place, title, abstract, pmid, doi, cells=row.cells)
        yield replace(paper, id=own_id) if own_id else paper
