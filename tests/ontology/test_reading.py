import gzip

import numpy as np
import pytest

from molkind.base.errors import MolkindError
from molkind.ontology.axioms import Axioms, shipped_axioms
from molkind.ontology.corpus import Corpus
from molkind.ontology.hierarchy import Hierarchy
from molkind.ontology.labels import label_matrix
from molkind.ontology.ontology import Ontology, part_of

QUIRKS = r"""format-version: 1.2
data-version: chebi/250

[Term]
id: CHEBI:1
name: alcohol
alt_id: CHEBI:91
def: "Has an {OH} group, \"hydroxy\"." [Some Source:with spaces]
xref: KEGG COMPOUND:C00069 "KEGG"
is_a: CHEBI:404 ! not in this excerpt

[Term]
id: CHEBI:2
name: 2-\{[(E)-but-2-enyl]oxy}ethanol
subset: 3:STAR
is_a: CHEBI:91 {source="x"} ! alcohol
property_value: chemrof:smiles_string "C/C=C\\COCCO" xsd:string
property_value: chemrof:inchi_key_string "AAAAAAAAAAAAAA-UHFFFAOYSA-N" xsd:string

[Term]
id: CHEBI:3
name: methanol
subset: 2_STAR
is_a: CHEBI:1
property_value: http://purl.obolibrary.org/obo/chebi/smiles "CO" xsd:string
property_value: http://purl.obolibrary.org/obo/chebi/inchikey "BBBBBBBBBBBBBB-UHFFFAOYSA-N" xsd:string

[Term]
id: CHEBI:4
name: chloromethanol
is_a: CHEBI:3
synonym: "OCCl" RELATED SMILES [ChEBI:]
synonym: "InChIKey=CCCCCCCCCCCCCC-UHFFFAOYSA-N" RELATED InChIKey [ChEBI:]

[Term]
id: CHEBI:5
is_obsolete: true

[Term]
id: CHEBI:6
is_obsolete: true
replaced_by: CHEBI:3

[Typedef]
id: has_part
name: has part
"""


@pytest.fixture(autouse=True)
def own_cache(request, tmp_path, monkeypatch):
    if "snapshot" not in request.fixturenames:
        monkeypatch.setenv("MOLKIND_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def quirky(tmp_path):
    path = tmp_path / "quirks.obo.gz"
    path.write_bytes(gzip.compress(QUIRKS.encode()))
    return path


def test_quirks_that_chebi_has_shipped_are_read(quirky):
    ontology = Ontology.open(quirky)
    assert ontology.release == "chebi/250"
    assert ontology.names["CHEBI:2"] == "2-{[(E)-but-2-enyl]oxy}ethanol"
    assert ontology.definitions["CHEBI:1"] == 'Has an {OH} group, "hydroxy".'
    assert ontology.smiles == {"CHEBI:2": "C/C=C\\COCCO", "CHEBI:3": "CO", "CHEBI:4": "OCCl"}
    assert ontology.parents("CHEBI:1") == []
    assert ontology.parents("CHEBI:2") == ["CHEBI:1"]
    assert ontology.three_star.tolist() == [True, False, False]
    assert ontology.obsolete_ids == {"CHEBI:5"}
    assert [ontology.resolve(text) for text in ("chebi:91", "6", "Alcohols")] == [
        "CHEBI:1",
        "CHEBI:3",
        "CHEBI:1",
    ]


def test_terms_are_numbered_by_id_whatever_their_order_in_the_file(tmp_path):
    ids = [f"CHEBI:{number}" for number in range(1, 300)]
    smiles = 'property_value: chemrof:smiles_string "CO" xsd:string'
    stanzas = [f"[Term]\nid: {term}\n{smiles}\n" for term in reversed(ids)]
    (tmp_path / "reversed.obo").write_text("\n".join(stanzas))
    assert Ontology.open(tmp_path / "reversed.obo").structures == ids


def test_a_second_opening_needs_no_conversion(quirky, monkeypatch):
    first = Ontology.open(quirky)
    monkeypatch.delattr("molkind.ontology.ontology.read_obo")
    assert Ontology.open(quirky).names == first.names


def test_members_inherited_through_another_compound_or_a_waived_edge_are_not_sound(quirky):
    ontology = Ontology.open(quirky)
    assert ontology.members("CHEBI:1").tolist() == [0, 1, 2]
    assert ontology.sound_members("CHEBI:1").tolist() == [0, 1]
    waiving = Ontology.open(quirky, Axioms({("CHEBI:2", "CHEBI:1"): "a reason"}, {}))
    assert waiving.members("CHEBI:1").tolist() == [0, 1, 2]
    assert waiving.sound_members("CHEBI:1").tolist() == [1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("format-version: 1.2\n\n[Term]\nid: CHEBI:1\nname: alcohol\n", "no structures"),
        ("<?xml version='1.0'?><rdf/>", "no structures"),
        ("[Term]\nid: CHEBI:1\nis_obsolete: maybe\n", "not valid OBO"),
    ],
)
def test_a_useless_file_is_an_error_that_says_why(tmp_path, content, cause):
    (tmp_path / "bad.obo").write_text(content)
    with pytest.raises(MolkindError, match=cause):
        Ontology.open(tmp_path / "bad.obo")


def test_an_unknown_name_gets_a_suggestion(starter):
    with pytest.raises(MolkindError, match="Did you mean 'sulfonamide'"):
        starter.resolve("sulfonamid")


def test_stereoisomers_and_charge_forms_share_a_part():
    keys = [f"{index:014d}" for index in range(3000)]
    parts = [part_of(f"{key}-UHFFFAOYSA-N") for key in keys]
    assert parts == [part_of(f"{key}-REOHCLBHSA-M") for key in keys]
    assert 0.77 < parts.count("train") / len(parts) < 0.83
    assert 0.08 < parts.count("test") / len(parts) < 0.12


def test_labels_counts_and_members_agree(starter):
    classes = [term for term in starter.names if term not in starter.rows]
    labels = label_matrix(starter, classes).toarray()
    for column, term in enumerate(classes):
        assert np.flatnonzero(labels[:, column]).tolist() == starter.members(term).tolist()
        assert starter.member_counts()[term] == labels[:, column].sum()


@pytest.mark.parametrize("smarts", ["[OX2H]", "c1ccncc1", "S(=O)(=O)N", "[F,Cl]", "[$(C=O)]~*"])
def test_the_fingerprint_screen_loses_no_match(starter, smarts):
    corpus = Corpus(starter)
    matching = [row for row in starter.rows.values() if corpus.molecule(row).has(smarts)]
    assert matching
    assert corpus.may_match([smarts])[matching].all()


def test_a_saved_excerpt_keeps_its_ancestors(starter, tmp_path):
    starter.excerpt(["CHEBI:35618"]).save(tmp_path / "hierarchy.json")
    loaded = Hierarchy.load(tmp_path / "hierarchy.json")
    assert loaded.ancestors("CHEBI:35618") == starter.ancestors("CHEBI:35618")
    assert "CHEBI:18310" not in loaded


@pytest.mark.parametrize("separator", ["\t", ",", "; "])
def test_a_users_axioms_add_to_the_projects(starter, tmp_path, separator):
    rows = [["first", "second"], [], ["chebi:25698", "CHEBI:17087", "ether", "ketone"]]
    (tmp_path / "own.tsv").write_text("\r\n".join(map(separator.join, rows)), encoding="utf-8-sig")
    axioms = shipped_axioms().with_disjoint(tmp_path / "own.tsv")
    assert "CHEBI:17087" in axioms.disjoint["CHEBI:25698"]
    assert "CHEBI:32878" in axioms.disjoint["CHEBI:18310"]


def test_an_axiom_with_one_class_names_its_line(tmp_path):
    (tmp_path / "own.tsv").write_text("CHEBI:1 CHEBI:2\nCHEBI:3 alkene\n")
    with pytest.raises(MolkindError, match="line 2"):
        shipped_axioms().with_disjoint(tmp_path / "own.tsv")


def test_real_excerpts_of_every_layout_are_read(shared_data):
    paths = sorted((shared_data / "ontology_layouts").glob("*.obo"))
    assert [len(Ontology.open(path).structures) for path in paths] == [108, 43, 10, 1]


def test_the_snapshot_has_its_benchmark_classes(snapshot):
    assert len(snapshot.structures) == 148_806
    assert len(snapshot.benchmark_classes()) == 1_889


def test_the_projects_axioms_fit_the_snapshot(snapshot):
    axioms = shipped_axioms()
    assert axioms.disjoint.keys() <= snapshot.names.keys()
