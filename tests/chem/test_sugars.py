"""Monosaccharide residues and the glycans that they form."""

import itertools

import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    ascarosides,
    carbohydrate_residues,
    free_glycans,
    free_sugars,
    glycoside_residues,
    sugar_phosphates,
)
from molkind.chem.sugars.glycans import glycans, glycosides
from molkind.chem.sugars.residues import sugars

BETA_GLUCOSYL = "[C@@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O"
LACTOSE = "OC[C@H]1O[C@@H](O[C@H]2[C@H](O)[C@@H](O)C(O)O[C@@H]2CO)[C@H](O)[C@@H](O)[C@H]1O"
SUCROSE = "OC[C@H]1O[C@@](CO)(O[C@H]2O[C@H](CO)[C@@H](O)[C@H](O)[C@H]2O)[C@@H](O)[C@@H]1O"
NAMED = {
    "O" + BETA_GLUCOSYL: "beta-D-glucose in the pyranose form",
    "O[C@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O": "alpha-D-glucose in the pyranose form",
    "O[C@H]1O[C@@H](CO)[C@H](O)[C@@H](O)[C@@H]1O": "beta-L-glucose in the pyranose form",
    "CO[C@@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O": "beta-D-galactose in the pyranose form",
    "O[C@@H]1O[C@@H](C)[C@H](O)[C@@H](O)[C@H]1O": "alpha-L-rhamnose in the pyranose form",
    "CC(=O)N[C@H]1C(O)O[C@H](CO)[C@@H](O)[C@@H]1O": "D-glucosamine in the pyranose form",
    "OC[C@H]1O[C@](O)(CO)[C@@H](O)[C@@H]1O": "beta-D-fructose in the furanose form",
    "O=C[C@H](O)CO": "D-glyceraldehyde",
    "O=C[C@H](O)[C@@H](O)[C@H](O)[C@H](O)CO": "D-glucose",
    "OC[C@H](O)[C@@H](O)[C@H](O)[C@H](O)CO": "D-glucitol",
    "OC(=O)[C@H](O)[C@@H](O)[C@H](O)[C@H](O)CO": "D-gluconic acid",
    "O=C[C@H](O)[C@@H](O)[C@H](O)[C@H](O)C(=O)O": "D-glucuronic acid",
    "OCC(=O)[C@@H](O)[C@H](O)[C@H](O)CO": "D-fructose",
    "O=CC[C@H](O)[C@H](O)CO": "2-deoxy-D-ribose",
    "O=C1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O": "D-gluconic acid in the lactone form",
    "OCC1OC(O)C(O)C(O)C1O": "hexose in the pyranose form",
    "OCC(O)CO": "glycerol",
}


@pytest.mark.parametrize(("smiles", "description"), NAMED.items())
def test_a_sugar_has_one_name_however_it_is_written(smiles, description):
    for molecule in (parse(smiles), *shuffled(smiles, count=6)):
        assert [sugar.description for sugar in sugars(molecule)] == [description]


def test_the_sixteen_aldohexoses_are_eight_pairs_of_enantiomers():
    found = set()
    for tags in itertools.product(["@", "@@"], repeat=4):
        (sugar,) = sugars(parse("O=C" + "".join(f"[C{tag}H](O)" for tag in tags) + "CO"))
        found.add((sugar.series, sugar.name))
    names = {"allose", "altrose", "glucose", "mannose", "gulose", "idose", "galactose", "talose"}
    assert found == set(itertools.product("DL", names))


def test_a_ketone_at_c3_does_not_take_the_name_of_a_2_ketose():
    (sugar,) = sugars(parse("OC[C@H](O)C(=O)[C@H](O)[C@H](O)CO"))
    assert (sugar.kind, sugar.centre) == ("ketose", 3)
    assert sugar.name.endswith("-hexulose")


@pytest.mark.parametrize(
    "smiles",
    [
        pytest.param("CCOC1CCCCO1", id="THP ether"),
        pytest.param("CNC1C2CN3CCC(O2)C13", id="loline"),
        pytest.param("COC1=CC(=O)OCC1O", id="dihydropyranone"),
        pytest.param("NC(CO)C(=O)O", id="serine"),
        pytest.param("NC(CCC(O)C=O)C(=O)O", id="hydroxyallysine"),
        pytest.param("OC1C(O)C(O)C2OC12", id="epoxycyclopentanetriol"),
        pytest.param("OC(=O)C(S)C(S)C(=O)O", id="dimercaptosuccinic acid"),
        pytest.param("OC(CC(=O)O)C(=O)O", id="malic acid"),
        pytest.param("OC1C(O)C(O)C(O)C(O)C1O", id="inositol"),
        pytest.param("CC1CCC2C1C(O)OC=C2C(=O)OC", id="iridoid"),
        pytest.param("OC1Cc2ccccc2OC1c1ccccc1", id="flavanol"),
    ],
)
def test_look_alikes_are_no_sugars(smiles):
    assert sugars(parse(smiles)) == ()


def test_unsaturated_sugars_count():
    (uronic,) = sugars(parse("OC1OC(C(=O)O)=CC(O)C1O"))
    (ascorbic,) = sugars(parse("OCC(O)C1OC(=O)C(O)=C1O"))
    assert (uronic.kind, ascorbic.form) == ("uronic acid", "lactone")


@pytest.mark.parametrize(
    ("smiles", "name"),
    [
        ("OC[C@H]1NC[C@H](O)[C@@H](O)[C@@H]1O", "1,5-imino-1,5-dideoxyglucitol"),
        ("OC[C@H]1NC(O)[C@H](O)[C@@H](O)[C@@H]1O", "5-amino-5-deoxyglucose"),
        ("Nc1ncnc2c1nc1n2C2CC(O)C(O2)C1O", "2-deoxypentose"),
        ("O=CC(O)C(O)(CO)CO", "apiose"),
    ],
)
def test_iminosugars_cyclonucleosides_and_branched_chains_count(smiles, name):
    for molecule in shuffled(smiles):
        assert [sugar.name for sugar in sugars(molecule)] == [name]


def test_a_hydrate_or_an_oxime_is_a_carbonyl_group():
    (dialdose,) = sugars(parse("OC(O)C1OC(O)C(O)C(O)C1O"))
    (oxime,) = sugars(parse("ON=CC(O)C(O)C(O)CO"))
    assert (dialdose.name, oxime.kind) == ("6-oxohexose", "aldose")


def test_a_short_alditol_is_an_aglycone_and_a_hexitol_a_residue():
    assert glycans(parse("OCC(O)C(O)CO" + BETA_GLUCOSYL))[0].size == 1
    assert glycans(parse("OCC(O)C(O)C(O)C(O)CO" + BETA_GLUCOSYL))[0].size == 2


def test_each_carbon_tells_what_it_bears():
    (sugar,) = sugars(parse("CC(=O)NC1C(OP(=O)(O)O)OC(COS(=O)(=O)O)C(OC)C1OC(C)=O"))
    groups = ["phosphate", "acetamido", "acyloxy", "methoxy", "ring", "sulfate", None]
    assert [sugar.at(locant) for locant in range(1, 8)] == groups
    assert sugar.amino == (2,)
    assert sugar.bears("OP", 1)
    assert not sugar.bears("OP", 6)


@pytest.mark.parametrize(
    ("aglycone", "link", "is_glycoside"),
    [
        ("c1ccccc1O", "O", True),
        ("CCS", "S", True),
        ("CC(=O)O", "O", True),
        ("OP(=O)(O)O", "O", False),
        ("CC(=O)N", "N", False),
        ("c1ccccc1", "C", False),
        ("Cc1nnc(o1)", "C", False),
        ("O", None, False),
    ],
)
def test_the_anomeric_link_decides_what_is_a_glycoside(aglycone, link, is_glycoside):
    molecule = parse(aglycone + BETA_GLUCOSYL)
    (sugar,) = sugars(molecule)
    assert (sugar.name, sugar.anomer, sugar.link) == ("glucose", "beta", link)
    assert bool(glycosides(molecule)) == is_glycoside


def test_lactose_is_galactose_on_c4_of_a_reducing_glucose():
    for molecule in shuffled(LACTOSE, count=6):
        (glycan,) = free_glycans(molecule)
        assert glycan.root.name == "glucose"
        assert glycan.on(glycan.root, 4).description.startswith("beta-D-galactose")
        assert [sugar.name for sugar in glycoside_residues(molecule)] == ["galactose"]
        assert not glycan.aglycone


def test_sucrose_and_cyclodextrin_have_no_reducing_end():
    (sucrose,) = glycans(parse(SUCROSE))
    assert (sucrose.root, sucrose.head_to_head, sucrose.cyclic) == (None, True, False)
    (ring,) = glycans(parse("O9" + "C1C(CO)OC(C(O)C1O)O" * 5 + "C1C(CO)OC9C(O)C1O"))
    assert (ring.size, ring.cyclic) == (6, True)


def test_a_long_glycan_is_read_whole():
    (glycan,) = glycans(parse("O" + "C1C(CO)OC(C(O)C1O)O" * 100))
    assert (glycan.size, len(glycan.linkages), glycan.whole) == (100, 99, True)


@pytest.mark.parametrize(
    ("smiles", "counts"),
    [
        ("OCC(O)CO", True),
        ("CCCC(=O)OCC(O)COP(=O)(O)O", True),
        ("CCCC(=O)OCC(O)CO" + BETA_GLUCOSYL, True),
        ("CCCC(=O)OCC(O)CO", False),
        ("CCCC(=O)OCC(O)COP(=O)(O)OCCN", False),
    ],
)
def test_the_glycerol_of_most_lipids_is_no_carbohydrate(smiles, counts):
    assert any(sugar.size == 3 for sugar in carbohydrate_residues(parse(smiles))) == counts


def test_free_sugars_and_sugar_phosphates():
    phosphate = parse("O=CC(O)C(O)C(O)COP(=O)(O)O")
    assert sugar_phosphates(phosphate)
    assert not free_sugars(phosphate)
    assert free_sugars(parse("O=CC(O)C(O)C(O)CO"))
    assert not sugar_phosphates(parse("OCC(O)C(O)C(O)COP(=O)(O)O"))


def test_ascarylose_needs_its_configuration():
    assert ascarosides(parse("CO[C@@H]1O[C@@H](C)[C@H](O)C[C@H]1O"))
    assert not ascarosides(parse("COC1OC(C)C(O)CC1O"))


def test_pick_says_what_it_found_either_way():
    found = sugars(parse("O=C[C@H](O)CO"))
    assert pick(found, "aldose").reason == "has an aldose (D-glyceraldehyde)"
    refusal = pick(found, "hexose", lambda sugar: sugar.size == 6)
    assert (refusal.member, refusal.reason) == (False, "has no hexose (found: D-glyceraldehyde)")
