import gzip
import io
import json

import openpyxl
import pytest
from click.testing import CliRunner

from molkind.base.errors import MolkindError
from molkind.batch.reading.errors import AmbiguousError
from molkind.batch.reading.sources import Source
from molkind.cli import main
from molkind.papers.model import PaperModel, words
from molkind.papers.reading import read_papers

CHEMISTRY = (
    "Synthesis of indazoles as potent kinase inhibitors",
    "A series of analogues was synthesized, and compound 7 had an IC50 of 3 nM.",
)
CLINIC = ("Sleep in older nurses", "We surveyed patients and staff in a cohort study of hospitals.")
FILES = {
    "pubmed.xml": "<?xml version='1.0'?><PubmedArticleSet>"
    + "".join(
        f"<PubmedArticle><MedlineCitation><PMID>{pmid}</PMID><Article><ArticleTitle>"
        f"{title.replace(' in ', ' <i>in</i> ')}</ArticleTitle><Abstract><AbstractText>{abstract}"
        "</AbstractText></Abstract></Article><CommentsCorrectionsList><PMID>9</PMID>"
        "</CommentsCorrectionsList></MedlineCitation></PubmedArticle>"
        for pmid, (title, abstract) in ((1, CLINIC), (2, CHEMISTRY))
    )
    + "</PubmedArticleSet>",
    "pubmed.nbib": "".join(
        f"\nPMID- {pmid}\nTI  - {title}\nAB  - {abstract.replace(' and ', chr(10) + '      and ')}\n"
        for pmid, (title, abstract) in ((1, CLINIC), (2, CHEMISTRY))
    ),
    "zotero.ris": "Exported today\n"
    + "".join(
        f"TY  - JOUR\nAN  - {pmid}\nT1  - {title}\nN2  - {abstract}\nER  - \n\n"
        for pmid, (title, abstract) in ((1, CLINIC), (2, CHEMISTRY))
    ),
    "sheet.csv": "My search\n\nPMID;TITLE;Abstract\n1;{};{}\n;;\n2;{};{}\n".format(
        *CLINIC, *CHEMISTRY
    ),
}


def run(*arguments):
    return CliRunner().invoke(main, ["papers", *map(str, arguments)], catch_exceptions=False)


def rank(*arguments):
    return list(map(json.loads, run("rank", "--format", "jsonl", *arguments).stdout.splitlines()))


@pytest.fixture
def medline(tmp_path):
    (tmp_path / "in.nbib").write_text(FILES["pubmed.nbib"])
    return tmp_path / "in.nbib"


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_papers(name):
    saved = FILES[name].replace("\n", "\r\n").encode("utf-8-sig")
    for content in (FILES[name].encode(), saved, gzip.compress(saved)):
        papers = [(one.id, one.title, one.abstract) for one in read_papers(Source(name, content))]
        assert papers == [("1", *CLINIC), ("2", *CHEMISTRY)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FILES["pubmed.xml"][:-30], "not well-formed"),
        ("<html/>", "not PubMed"),
        ("x,y\n1,2", "no 'title'"),
        ("x,part\na,methods\nb,title\nc,methods", "no 'title'"),
        ("\n", "is empty"),
        ("%PDF-1.7", "is a PDF"),
    ],
    ids=["cut off", "other XML", "other table", "heading in a cell", "empty", "PDF"],
)
def test_a_file_that_is_not_papers_says_so(content, cause):
    with pytest.raises(MolkindError, match=cause):
        list(read_papers(Source("file", content.encode())))


def test_every_line_of_a_ris_abstract_is_kept():
    ris = b"TY  - JOUR\nTI  - One\nAB  - First part\n  goes on.\nAB  - Second part.\nER  - \n"
    for content in (ris, ris.replace(b"AB  - ", "AB\xa0 \u2013 ".encode())):
        (paper,) = read_papers(Source("file", content))
        assert (paper.title, paper.abstract) == ("One", "First part goes on. Second part.")


def test_a_second_sheet_with_no_header_is_not_dropped():
    book = openpyxl.Workbook()
    for row in (("Title", "Abstract"), CLINIC):
        book.active.append(row)
    book.create_sheet("more").append(CHEMISTRY)
    book.save(saved := io.BytesIO())
    with pytest.raises(AmbiguousError, match="'Sheet', 'more'"):
        list(read_papers(Source("file", saved.getvalue())))
    assert len(list(read_papers(Source("file", saved.getvalue()), "Sheet"))) == 1


def test_a_seen_file_of_the_first_version_opens(medline, tmp_path):
    (tmp_path / "seen.json").write_text('{"format": 1,\n"papers": ["pmid:1"]}\n')
    assert [one["id"] for one in rank(medline, "--seen", tmp_path / "seen.json")] == ["2"]
    assert run("rank", medline, "--seen", tmp_path / "new", "-o", tmp_path / "new").exit_code == 2


def test_papers_are_ranked_with_their_terms(medline):
    first, second = rank(medline)
    assert [(one["id"], one["relevant"]) for one in (first, second)] == [("2", True), ("1", False)]
    assert "inhibitors" in first["terms_for"]
    assert "patients" in second["terms_against"]


def test_a_missing_abstract_is_marked(tmp_path):
    (tmp_path / "in.tsv").write_text(f"id\ttitle\tabstract\na\t{CHEMISTRY[0]}\t\nb\t\t\n")
    ranked = rank(tmp_path / "in.tsv")
    assert [(one["basis"], one["relevant"]) for one in ranked] == [
        ("title", True),
        ("nothing", False),
    ]


def test_case_years_and_notices_change_nothing():
    text = " ".join(CHEMISTRY)
    dressed = text.upper().replace("IC50", "IC(50)") + " 1998. Copyright © 2021 A Publisher Ltd."
    assert words(dressed) == words(text)
    assert words("nai\u0308ve") == words("na\u00efve")
    assert not any(
        word.isdigit() or word != word.lower() for word in PaperModel.load().full.weights
    )


def test_seen_papers_are_reported_once_and_filtered_ones_are_not_used_up(medline, tmp_path):
    seen = ("--seen", tmp_path / "seen.json")
    assert run("rank", medline, tmp_path / "missing", *seen).exit_code == 2
    assert [one["id"] for one in rank(medline, "--keyword", "KINASE inhibitor", *seen)] == ["2"]
    assert [one["id"] for one in rank(medline, *seen)] == ["1"]
    assert rank(medline, *seen) == []


def test_a_user_can_train_on_their_own_labels(medline, tmp_path):
    rows = [
        f"{CLINIC[0]} {n}\t{CLINIC[1]}\tYes\n{CHEMISTRY[0]} {n}\t{CHEMISTRY[1]}\tno"
        for n in range(10)
    ]
    (tmp_path / "own.tsv").write_text("Title\tAbstract\tLabel\n" + "\n".join(rows))
    model = tmp_path / "own.json"
    assert run("train", tmp_path / "own.tsv", "-o", model).exit_code == 0
    assert [one["id"] for one in rank(medline, "--model", model)] == ["1", "2"]
    assert run("terms", "--model", model, "--top", 1).stdout.split()[2] in words(" ".join(CLINIC))
    scores = run("eval", tmp_path / "own.tsv", "--baselines", "--format", "jsonl").stdout
    assert [json.loads(line)["auc"] for line in scores.splitlines()] == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("name", "count"),
    [("pubmed.xml", 20), ("pubmed.nbib", 25), ("embase.ris", 10), ("zotero.ris", 10)],
)
def test_real_exports_are_read(shared_data, name, count):
    papers = list(read_papers(Source.named(shared_data / "papers" / f"sample_{name}")))
    assert len(papers) == count
    assert all(paper.title and paper.id for paper in papers)
    assert sum(bool(paper.abstract) for paper in papers) > count / 2
