import csv
import io

import pytest
from click.testing import CliRunner

from molkind.cli import main

ALKANE, ALKENE, SULFONAMIDE, ORGANIC = "CHEBI:18310", "CHEBI:32878", "CHEBI:35358", "CHEBI:72695"
NITRILE, ALIPHATIC_NITRILE = "CHEBI:18379", "CHEBI:80291"
CLASSES = {
    ALKANE: ("alkane", []),
    ALKENE: ("alkene", []),
    SULFONAMIDE: ("sulfonamide", []),
    ORGANIC: ("organic molecule", []),
    NITRILE: ("nitrile", []),
    ALIPHATIC_NITRILE: ("aliphatic nitrile", []),
    "T:1": ("amines", [ALKANE]),
}
ENTRIES = {
    "CCC": [ALKANE],
    "CC=C": [ALKANE, ALKENE],
    "CCO": [SULFONAMIDE],
    "CCCCO": [SULFONAMIDE],
    "CS(N)(=O)=O": [],
    **{"C" * size + "N": ["T:1"] for size in range(1, 5)},
}


@pytest.fixture
def audit(tmp_path, monkeypatch):
    monkeypatch.setenv("MOLKIND_CACHE", str(tmp_path))
    terms = [(term, name, parents, "") for term, (name, parents) in CLASSES.items()]
    for smiles, parents in ENTRIES.items():
        structure = f'property_value: chemrof:smiles_string "{smiles}" xsd:string\n'
        terms.append((f"E:{len(terms)}", f"<{smiles}>", parents, structure))
    stanzas = [
        f"[Term]\nid: {term}\nname: {name}\n{structure}"
        + "".join(f"is_a: {one}\n" for one in parents)
        for term, name, parents, structure in terms
    ]
    (tmp_path / "own.obo").write_text("\n".join(stanzas))
    command = ["audit", "--ontology", str(tmp_path / "own.obo"), "--workers", "1"]
    return lambda *more: CliRunner().invoke(main, [*command, *more], catch_exceptions=False)


def table(done):
    return list(csv.DictReader(io.StringIO(done.stdout), delimiter="\t"))


def links(rows):
    columns = ("kind", "action", "child_name", "parent_name", "entries")
    return {tuple(row[column] for column in columns) for row in rows}


def test_each_planted_fault_is_found_as_one_link_and_no_trivial_link_is(audit):
    done = audit()
    rows = table(done)
    assert links(rows) == {
        ("rejected", "cut", "<CC=C>", "alkane", "1"),
        ("rejected", "cut", "amines", "alkane", "4"),
        ("rejected", "cut", "<CCO>", "sulfonamide", "1"),
        ("rejected", "cut", "<CCCCO>", "sulfonamide", "1"),
        ("disjoint", "cut", "<CC=C>", "alkane", "1"),
        ("missing", "add", "<CS(N)(=O)=O>", "sulfonamide", "1"),
    }
    assert all(" It " in row["reason"] for row in rows)
    assert "Classifying: 100%" in done.stderr
    page = audit("--format", "html").stdout
    assert "&lt;CCO&gt;" in page
    assert "<b>wrongly filed under sulfonamide</b>: 2 entries" in page


def test_a_subtree_is_audited_alone(audit):
    assert {row["name"] for row in table(audit("--under", "sulfonamides"))} == {"<CCO>", "<CCCCO>"}
    assert "no entry with a structure is filed under nitrile" in audit("--under", NITRILE).stderr
