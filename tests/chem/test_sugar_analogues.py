"""Where sugars end: look-alikes, analogues, and the units that a glycan is counted in."""

import pytest
from rewriting import rewritings

from molkind.chem.parsing import parse
from molkind.chem.sugars.analogues import carbohydrate_parts, sugar_analogues, unit_counts
from molkind.chem.sugars.carbohydrates import (
    carbohydrate_residues,
    free_sugars,
    glycoside_residues,
    is_aldose,
)
from molkind.chem.sugars.glycans import glycans
from molkind.chem.sugars.residues import sugars

HEXOSYL = "C1OC(CO)C(O)C(O)C1O"
DIHEXOSYL = f"C2OC(CO{HEXOSYL})C(O)C(O)C2O"
GALACTOSYL = "[C@@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O"
PSEUDOTRISACCHARIDE = "OC1OC(CO)C(OC2OC(C)C(NC3C=C(CO)C(O)C(O)C3O)C(O)C2O)C(O)C1O"


@pytest.mark.parametrize(
    "smiles",
    [
        "NC1CC(N(C)C)COC1c1ccccc1",
        "CNC(=O)C1COc2ccccc2O1",
        "COC1(CO)NC(=O)CNC1=O",
        "COCC(O)C(N)C(=O)O",
        "COC1C(O)C(=O)OC1(C)C",
        "CC(=O)OC1OC(=O)C(Cl)C1O",
        "CC(O)C(O)C(=O)OCCCC",
    ],
)
def test_a_look_alike_is_no_sugar(smiles):
    assert not any(sugars(parse(text)) for text in rewritings(smiles))


@pytest.mark.parametrize("smiles", ["CC(O)C(=O)CO", "CC(O)C(O)C(=O)O"])
def test_a_free_deoxytetrose_is_a_sugar(smiles):
    assert free_sugars(parse(smiles))


def test_a_spiro_thiazoline_leaves_a_glycoside_one():
    assert glycoside_residues(parse("CC1CC2(SCC=N2)C2(O)OC3CCCCC3OC2O1"))


@pytest.mark.parametrize(
    ("smiles", "sizes"),
    [
        (f"OCC(O)C(O)C(CO)O{DIHEXOSYL}", [3]),
        (f"OCC(O)C(O)C(CO)O{HEXOSYL}", [1, 1]),
        (f"CC(=O)NC3=COC(CO)C(O)C3O{HEXOSYL}", [2]),
        (f"OCC3NCC(O)C(O)C3O{HEXOSYL}", [1, 1]),
    ],
)
def test_what_counts_as_the_reduced_end_of_a_glycan(smiles, sizes):
    for text in rewritings(smiles):
        assert [glycan.size for glycan in glycans(parse(text))] == sizes


@pytest.mark.parametrize(
    ("smiles", "kind"),
    [
        ("OCC1OC(n2ccc(=O)[nH]c2=O)C1CO", "N-glycosyl"),
        ("OCC1OC(n2ccc(=O)[nH]c2=O)CS1", "N-glycosyl"),
        ("O=C1OC2C(O)COC2(O)C1(O)Cc1ccccc1", "lactone"),
        ("OCC(O)C(O)C(O)Cc1ccccc1", "alditol"),
    ],
)
def test_analogues_stand_in_for_residues(smiles, kind):
    molecule = parse(smiles)
    assert [part.kind for part in sugar_analogues(molecule)] == [kind]
    assert carbohydrate_parts(molecule) == sugar_analogues(molecule)


def test_the_glycerols_of_phosphatidylglycerol_and_its_isomer():
    lipid = parse("CCCC(=O)OCC(OC(=O)CCC)COP(=O)(O)OCC(O)CO")
    assert (len(carbohydrate_residues(lipid)), len(carbohydrate_parts(lipid))) == (0, 2)
    assert len(carbohydrate_residues(parse("CCCC(=O)OCC(O)COP(=O)(O)OCC(O)COC(=O)CCC"))) == 2


def test_a_carbasugar_may_be_counted_as_a_unit_and_an_aglycone_may_not():
    molecule = parse(PSEUDOTRISACCHARIDE)
    assert list(unit_counts(glycans(molecule)[0])) == [2, 3]
    methyl = parse(f"CO{DIHEXOSYL}")
    assert list(unit_counts(glycans(methyl)[0])) == [2]


def test_a_chain_runs_on_through_an_orthoester():
    molecule = parse(f"OC4OC(CO{HEXOSYL})C5OC6(CC(O)C(O{DIHEXOSYL})C(C)O6)OC5C4O")
    assert [glycan.size for glycan in glycans(molecule)] == [2, 2]
    assert {size for glycan in glycans(molecule) for size in unit_counts(glycan)} == {2, 5}
    # This orthoester is read as a residue too, and counts once.
    branched = parse(f"OC4OC(CO{HEXOSYL})C5OC6(OC5C4O)OC(C)C(O)(C(C)O)C(O)C6O")
    assert list(unit_counts(glycans(branched)[0])) == [3]


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [("O=CCC(O)C(O)CO", True), ("O=CC(=O)C(O)C(O)CO", False), ("O=CC(O)C(O)C(O)C=O", False)],
)
def test_an_aldose_has_one_carbonyl_group(smiles, expected):
    assert is_aldose(sugars(parse(smiles))[0]) == expected
