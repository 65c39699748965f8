import csv
import io
import json

import pronto
import pytest
from click.testing import CliRunner
from scipy.stats import hypergeom

import molkind
from molkind.cli import main
from molkind.curate.enrichment import enrich
from molkind.ensemble.result import CoveredClass, Membership, Result

ODD_NAME = '<b>"x"</b> {y} ! & \\ z'


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def molecules(tmp_path):
    lines = [f"C/C=C\\CCO {ODD_NAME}", "C1CC bad", "CS(N)(=O)=O", "CS(N)(=O)=O"]
    (tmp_path / "in.smi").write_text("\n".join(lines))
    return tmp_path / "in.smi"


@pytest.mark.parametrize("suffix", ["obo", "owl"])
def test_new_terms_load_in_pronto_under_their_most_specific_parents(molecules, tmp_path, suffix):
    assert run("classify", molecules, "-o", tmp_path / f"new.{suffix}").exit_code == 1
    loaded = pronto.Ontology(str(tmp_path / f"new.{suffix}"), encoding="utf-8")
    terms = {term.name: term for term in loaded.terms() if term.id.startswith("MOLKIND")}
    assert terms.keys() == {ODD_NAME, "CS(N)(=O)=O"}
    direct = molkind.classify("C/C=C\\CCO").direct
    parents = terms[ODD_NAME].superclasses(distance=1, with_self=False)
    assert {parent.id for parent in parents} == {found.id for found in direct}
    assert "C/C=C\\CCO" in {note.literal for note in terms[ODD_NAME].annotations}
    assert direct[0].reason in (tmp_path / f"new.{suffix}").read_text()


def test_a_robot_template_has_a_row_per_parent(molecules):
    rows = list(
        csv.reader(
            io.StringIO(run("classify", molecules, "--format", "robot").stdout), delimiter="\t"
        )
    )
    assert rows[1][3:5] == ["SC %", ">A rdfs:comment"]
    assert [row[1] for row in rows if row[3] == "CHEBI:35358"] == ["CS(N)(=O)=O"]


def test_html_and_notebooks_show_the_molecule_and_keep_names_as_text(molecules):
    page = run("classify", molecules, "--format", "html").stdout
    assert page.count("<section>") == 4
    assert "unclosed ring" in page
    for html in (page, molkind.classify(f"CS(N)(=O)=O {ODD_NAME}")._repr_html_()):
        assert "<svg" in html
        assert "sulfonamide" in html
        assert "&lt;b&gt;&quot;x" in html


def test_enrichment_is_fishers_test_and_prunes_an_ancestor_that_a_subclass_explains():
    def result(number):
        names = ["sugar"] * (number < 12) + ["hexose"] * (number < 8) + ["odd"] * (number % 2)
        found = [Membership(name, name, True, "definition", None, "", ()) for name in names]
        return Result(f"m{number}", smiles="C" * (number + 1), classes=found)

    parents = {"sugar": [], "hexose": ["sugar"], "odd": []}
    classes = [CoveredClass(name, name, above, "exact") for name, above in parents.items()]
    chosen = [*range(7), 0, 50]
    rows = {
        row.id: row for row in enrich(map(result, chosen), map(result, range(40)), classes, 0.05)
    }
    hexose = rows["hexose"]
    assert (hexose.in_set, hexose.set_size, hexose.in_background, hexose.background_size) == (
        7,
        8,
        8,
        41,
    )
    assert hexose.p == pytest.approx(hypergeom.sf(6, 41, 8, 8), rel=0.01)
    assert hexose.q == pytest.approx(3 * hexose.p, rel=0.01)
    assert [rows[name].explained_by for name in parents] == ["hexose", "", ""]


def test_enrich_finds_the_class_of_a_set_and_plots_it(tmp_path):
    chosen = [f"{'C' * size}S(N)(=O)=O" for size in range(1, 7)]
    others = [f"{'C' * size}{end}" for size in range(1, 9) for end in ("O", "N", "Cl")]
    (tmp_path / "set.smi").write_text("\n".join(chosen))
    (tmp_path / "all.smi").write_text("\n".join(chosen + others))
    files = (tmp_path / "set.smi", "--background", tmp_path / "all.smi")
    output = run("enrich", *files, "--format", "jsonl", "--plot", tmp_path / "plot.svg").stdout
    significant = {row["name"] for row in map(json.loads, output.splitlines()) if row["q"] < 0.05}
    assert "sulfonamide" in significant
    assert "sulfur molecular entity" not in significant
    assert "sulfonamide" in (tmp_path / "plot.svg").read_text()


def test_the_audit_finds_each_kind_of_planted_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("MOLKIND_CACHE", str(tmp_path))
    classes = {"18310": "alkane", "32878": "alkene", "35358": "sulfonamide"}
    entries = {"CCC": ["18310"], "CC=C": ["18310", "32878"], "CCO": ["35358"], "CS(N)(=O)=O": []}
    stanzas = [f"[Term]\nid: CHEBI:{number}\nname: {name}\n" for number, name in classes.items()]
    for smiles, parents in entries.items():
        links = "".join(f"is_a: CHEBI:{parent}\n" for parent in parents)
        structure = f'property_value: chemrof:smiles_string "{smiles}" xsd:string\n'
        stanzas.append(f"[Term]\nid: T:{len(stanzas)}\nname: <{smiles}>\n{links}{structure}")
    (tmp_path / "own.obo").write_text("\n".join(stanzas))
    command = ("audit", "--ontology", tmp_path / "own.obo", "--workers", 1)
    rows = list(csv.DictReader(io.StringIO(run(*command).stdout), delimiter="\t"))
    assert {(row["kind"], row["name"], row["class_name"]) for row in rows} == {
        ("rejected", "<CC=C>", "alkane"),
        ("rejected", "<CCO>", "sulfonamide"),
        ("disjoint", "<CC=C>", "alkane"),
        ("missing", "<CS(N)(=O)=O>", "sulfonamide"),
    }
    assert all(" It " in row["reason"] for row in rows)
    assert "&lt;CCO&gt;" in run(*command, "--format", "html").stdout
