import csv
import io

import pronto
import pytest
from click.testing import CliRunner

import molkind
from molkind.cli import main

ODD_NAME = '<b>"x"</b> {y} ! & \\ z'


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def molecules(tmp_path):
    lines = [f"C/C=C\\CCCCCCO {ODD_NAME}", "C1CC bad", "CCCCCS(N)(=O)=O", "CCCCCS(N)(=O)=O"]
    (tmp_path / "in.smi").write_text("\n".join(lines))
    return tmp_path / "in.smi"


@pytest.mark.parametrize("suffix", ["obo", "owl"])
def test_new_terms_load_in_pronto_under_their_telling_classes(molecules, tmp_path, suffix):
    assert run("classify", molecules, "-o", tmp_path / f"new.{suffix}").exit_code == 1
    loaded = pronto.Ontology(str(tmp_path / f"new.{suffix}"), encoding="utf-8")
    terms = {term.name: term for term in loaded.terms() if term.id.startswith("MOLKIND")}
    assert terms.keys() == {ODD_NAME, "CCCCCS(N)(=O)=O"}
    telling = molkind.classify("C/C=C\\CCCCCCO").telling
    parents = terms[ODD_NAME].superclasses(distance=1, with_self=False)
    assert {parent.id for parent in parents} == {found.id for found in telling}
    assert "C/C=C\\CCCCCCO" in {note.literal for note in terms[ODD_NAME].annotations}
    assert telling[0].reason in (tmp_path / f"new.{suffix}").read_text()


def test_a_robot_template_has_a_row_per_parent(molecules):
    rows = list(
        csv.reader(
            io.StringIO(run("classify", molecules, "--format", "robot").stdout), delimiter="\t"
        )
    )
    assert rows[1][3:5] == ["SC %", ">A rdfs:comment"]
    assert [row[1] for row in rows if row[3] == "CHEBI:35358"] == ["CCCCCS(N)(=O)=O"]


def test_a_robot_template_keeps_backslashes_and_needs_no_prefix(molecules):
    text = run("classify", molecules, "--format", "robot").stdout
    # As ROBOT's reader does, this one takes a backslash as an escape.
    _, _, first, *_ = csv.reader(io.StringIO(text), delimiter="\t", escapechar="\\")
    assert first[0].startswith("http://purl.obolibrary.org/obo/MOLKIND_")
    assert first[1:3] == [ODD_NAME, "C/C=C\\CCCCCCO"]


@pytest.mark.parametrize("kind", ["obo", "owl", "robot"])
def test_a_structure_that_chebi_has_is_named_and_is_no_new_term(kind):
    text = run("classify", "Cn1cnc2c1c(=O)n(C)c(=O)n2C", "--format", kind).stdout
    assert all(part in text for part in ("27732", "caffeine", "ChEBI already has"))
    assert "MOLKIND" not in text


def test_html_and_notebooks_show_the_molecule_and_keep_names_as_text(molecules):
    page = run("classify", molecules, "--format", "html").stdout
    assert page.count("<section>") == 4
    assert "unclosed ring" in page
    for html in (page, molkind.classify(f"CCCCCS(N)(=O)=O {ODD_NAME}")._repr_html_()):
        assert "<svg" in html
        assert "sulfonamide" in html
        assert "&lt;b&gt;&quot;x" in html
