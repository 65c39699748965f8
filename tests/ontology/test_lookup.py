import pytest
from click.testing import CliRunner

import molkind
from molkind.base.errors import MolkindError
from molkind.batch.records import Clue, Record
from molkind.batch.workers.identifying import identified_or_result
from molkind.chem.parsing import StructureError, parse
from molkind.cli import main
from molkind.ontology.lookup.entries import NotFoundError
from molkind.ontology.lookup.identifying import identify
from molkind.ontology.lookup.index import Index
from molkind.ontology.lookup.keys import name_key
from molkind.ontology.lookup.opsin import opsin_command

ASPIRIN = "CC(=O)Oc1ccccc1C(=O)O"
needs_opsin = pytest.mark.skipif(not opsin_command(), reason="OPSIN needs Java and py2opsin")


@pytest.mark.parametrize(
    ("text", "way"),
    [
        ("Acetylsalicylic Acid", "name"),
        ("ASPIRIN", "synonym"),
        ("chebi:15365", "id"),
        ("http://purl.obolibrary.org/obo/CHEBI_15365", "id"),
        ("CHEBI:22188", "secondary id"),
        ("InChIKey=BSYNRYMUTXBXSQ-UHFFFAOYSA-N", "InChIKey"),
    ],
)
def test_the_result_says_what_the_input_was_taken_for(text, way):
    result = molkind.classify(text)
    assert (result.input, result.smiles, result.known.id) == (text, ASPIRIN, "CHEBI:15365")
    assert result.taken_for == f"acetylsalicylic acid (CHEBI:15365), by its {way}"
    assert result.classes == molkind.classify(ASPIRIN).classes
    assert molkind.explain(text, "benzoic acids").taken_for == result.taken_for


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("β-Alanine", "beta-alanine"),
        ("beta alanine", "beta-alanine"),
        ("N acetyl cysteine", "N-acetyl-L-cysteine"),
        ("alanine", "alanine"),
        ("glucose", "D-glucopyranose"),
        ("lactic acid", "2-hydroxypropanoic acid"),
        ("palmitate", "hexadecanoate"),
        ("penicillin G", "benzylpenicillin"),
    ],
)
def test_a_name_means_its_plainest_form(text, name):
    assert identify(text).term.name == name


@pytest.mark.parametrize(
    "names",
    [
        ("(+)-catechin", "(-)-catechin"),
        ("phenyl acetate", "phenylacetate"),
        ("citrate(2-)", "citrate(2+)"),
        ("50-78-2", "507-8-2"),
        ("a" * 60 + "1", "a" * 60 + "2"),
    ],
)
def test_different_names_have_different_keys(names):
    assert len(set(map(name_key, names))) == 2


@pytest.mark.parametrize(
    ("text", "cause", "candidate"),
    [
        ("DHA", "ambiguous", "dihydroxyacetone"),
        ("caffiene", "no compound of this name", "caffeine"),
        ("dichlorobenzene", "no structure", "1,3-dichlorobenzene"),
        ("cellulose", "polymer", None),
        ("CHEBI:999999", "not in the index", None),
        ("QNAYBMKLOCPYGJ-AAAAAAAASA-N", "not in the index", "L-alanine"),
        ("NO SMILES", "invalid SMILES", None),
        ("caf\udce9ine", "no compound", None),
        ("PC 2:9", "no structure could be drawn", None),
    ],
    ids=ascii,
)
def test_nothing_is_guessed(text, cause, candidate):
    result = molkind.classify(text)
    assert (result.status, result.classes) == ("error", [])
    assert cause in result.error
    assert candidate is None or candidate in [one.name for one in result.candidates]


def test_a_valid_smiles_stays_a_smiles_unless_a_name_is_expected():
    assert identify("NO").molecule.smiles == "NO"
    assert identify("NO").taken_for is None
    with pytest.raises(NotFoundError, match="nitric oxide"):
        identify("NO", "name")
    with pytest.raises(StructureError, match="invalid SMILES"):
        identify("aspirin", "structure")


def test_a_short_smiles_may_be_followed_by_its_own_name():
    result = molkind.classify("CO methanol")
    assert (result.id, result.smiles) == ("methanol", "CO")


@needs_opsin
def test_opsin_reads_the_names_that_are_left():
    found = identify("2-chloro-5-ethyloctane")
    assert (found.molecule.smiles, "OPSIN" in found.taken_for) == ("CCCC(CC)CCC(C)Cl", True)
    assert identify("CHEBI:15377").molecule.smiles == "O"
    assert identify("poly(oxyethylene)").polymer
    with pytest.raises(NotFoundError, match="ambiguous"):
        identify("dibromoiodonaphthalene")


def test_known_is_the_entry_that_is_drawn_so():
    acid, zwitterion, glucose, new, polymer = molkind.classify(
        [
            "C[C@H](N)C(=O)O",
            "C[C@H]([NH3+])C(=O)[O-]",
            "OC[C@H]1O[C@@H](O)[C@H](O)[C@@H](O)[C@@H]1O",
            "CC(C)(C)CC(Br)CCC(F)CC#N",
            "*NCC(*)=O |Sg:n:1,2,3,5::ht|",
        ]
    )
    assert acid.inchikey == zwitterion.inchikey == "QNAYBMKLOCPYGJ-REOHCLBHSA-N"
    assert (acid.known.name, zwitterion.known.name) == ("L-alanine", "L-alanine zwitterion")
    differences = {one.name: one.differs for one in acid.related}
    assert differences["L-alaninate"] == "charge"
    assert differences["D-alanine"].startswith("stereochemistry")
    assert glucose.known.name == "beta-D-glucose"
    assert (new.known, len(new.inchikey)) == (None, 27)
    assert (polymer.known, polymer.inchikey, "polypeptide" in polymer) == (None, None, True)


def test_roles_are_given_and_can_be_broadened():
    assert "non-narcotic analgesic" in {one.name for one in molkind.classify(ASPIRIN).known.roles}
    index = Index.current()
    assert "drug" in {one.name for one in index.roles(index.by_number(15365), inherited=True)}


def test_what_reading_changed_stays_with_its_own_record():
    amide, imidic = molkind.classify(["CC(=O)NC", "CC(O)=NC"])
    assert (amide.changes, imidic.changes) == ([], ["an imidic acid was read as its amide"])


def test_a_rows_other_cells_stand_in_for_its_structure():
    clues = (Clue("unknown_s_7.02", "name"), Clue("CHEBI:15365", "name"))
    found = identified_or_result(Record(fallbacks=clues))
    assert found.molecule.smiles == ASPIRIN
    assert "'CHEBI:15365' was used" in found.changes[0]
    broken = Record(structure="C1CC", holds="structure", fallbacks=clues)
    assert identified_or_result(broken).status == "error"
    assert identified_or_result(Record(fallbacks=(Clue("b", "name"),))).status == "empty"
    assert identified_or_result(Record(fallbacks=clues[:1])).status == "empty"


def test_suggestions_complete_a_name():
    assert ("caffeine", "CHEBI:27732", "caffeine") in Index.current().suggestions("CAFF")
    assert Index.current().suggestions("") == []


RELEASE = """format-version: 1.2

[Term]
id: CHEBI:900001
name: madeupol
subset: 2_STAR
synonym: "Ethyl \\"fancy\\" spirit" RELATED [ChEBI]
xref: CAS:1234-56-7 {source="ChemIDplus"}
xref: kegg.compound:C99901
xref: HMDB:HMDB0099901
xref: PMID:1234567
relationship: has_role CHEBI:900002
property_value: http://purl.obolibrary.org/obo/chebi/smiles "CCCC(F)CO" xsd:string

[Term]
id: CHEBI:900002
name: flavour
"""


def test_a_users_release_is_indexed_whole_with_its_cross_references(tmp_path, monkeypatch):
    monkeypatch.setenv("MOLKIND_INDEX", str(tmp_path / "own.sqlite"))
    (tmp_path / "own.obo").write_text(RELEASE)
    assert "2 entries" in CliRunner().invoke(main, ["index", str(tmp_path / "own.obo")]).output
    for text in (
        "madeupol",
        'ethyl "fancy" spirit',
        "1234-56-7",
        "C99901",
        "KEGG:C99901",
        "HMDB99901",
    ):
        assert identify(text).molecule.smiles == parse("CCCC(F)CO").smiles
    assert [one.name for one in Index.current().roles(identify("madeupol").term)] == ["flavour"]
    with pytest.raises(NotFoundError):
        identify("PMID:1234567")
    refused = CliRunner().invoke(main, ["index", "--shipped", str(tmp_path / "own.obo")])
    assert "not fit" in refused.stderr
    (tmp_path / "own.sqlite").write_text("damaged" * 100)
    with pytest.raises(MolkindError, match=r"own\.sqlite.*molkind index"):
        identify("madeupol")


@pytest.mark.parametrize(
    ("shorthand", "classes", "not_classes"),
    [
        ("PC 34:1", ["phosphatidylcholine"], ["ether lipid"]),
        ("PC O-34:1", ["ether lipid"], ["phosphatidylcholine", "enol ether"]),
        ("PE P-16:0/20:4", ["glycerophosphoethanolamine", "enol ether"], []),
        ("TG 16:0_18:1_18:2", ["triglyceride"], []),
        ("Cer 18:1;O2/16:0", ["ceramide"], ["N-acylsphingosine"]),
        ("sm d34:1", ["sphingomyelin"], []),
        ("MG 18:1", ["monoacylglycerol"], ["1-monoglyceride", "2-monoglyceride"]),
        ("MG 0:0/18:1/0:0", ["2-monoglyceride"], []),
        (
            "FA 18:3",
            ["polyunsaturated fatty acid"],
            ["omega-3 fatty acid", "straight-chain fatty acid"],
        ),
        ("FA 18:3(9Z,12Z,15Z)", ["omega-3 fatty acid"], []),
        ("FA 18:1;O", ["fatty acid"], ["hydroxy fatty acid", "oxo fatty acid"]),
        ("CE 18:1", ["cholesteryl ester"], []),
        ("SE 27:1/18:1", ["sterol ester"], ["cholesteryl ester"]),
    ],
)
def test_shorthand_gets_only_the_classes_of_all_its_structures(shorthand, classes, not_classes):
    result = molkind.classify(shorthand)
    assert [name for name in classes + not_classes if name in result] == classes
    assert "lipid shorthand" in result.taken_for
    assert (result.inchikey, result.known) == (None, None)


def test_shorthands_with_one_outline_keep_their_own_answers():
    saturated, unsaturated = molkind.classify(["FA 16:0", "FA 18:1"])
    assert saturated.smiles == unsaturated.smiles
    assert ("saturated fatty acid" in saturated, "saturated fatty acid" in unsaturated) == (
        True,
        False,
    )
    acid = next(one for one in saturated.classes if one.name == "carboxylic acid")
    assert {parse(saturated.smiles).symbols[atom] for atom in acid.atoms} >= {"C", "O"}


@pytest.mark.parametrize("given", ["OCC(O)CO", "PEDCQBHIVMGVHV-UHFFFAOYSA-N"])
def test_a_compound_is_known_before_the_family_that_is_drawn_as_it(given):
    result = molkind.classify(given)
    assert result.known.name == "glycerol"
    assert "alditol" not in (result.taken_for or "")
