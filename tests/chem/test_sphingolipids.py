import pytest
from rewriting import shuffled

from molkind.chem.lipids.glycolipids import lipid_chains, sialic_acids, sphingolipid_sugars
from molkind.chem.lipids.sphingolipids import sphingoid_with, sphingoids
from molkind.chem.lipids.sums import ceramide_composition
from molkind.chem.parsing import parse

SPHINGOMYELIN = "CCCCCCCCCCCCC/C=C/[C@@H](O)[C@H](COP(=O)([O-])OCC[N+](C)(C)C)NC(=O)CCCCCCCCCCCCCCC"
GM4 = "CCCCCCCCCCCCCC=CC(O)C(NC(=O)CCCCCCC)COC1OC(CO)C(O)C(OC2(C(=O)O)CC(O)C(NC(C)=O)C(C(O)C(O)CO)O2)C1O"


@pytest.mark.parametrize(
    ("smiles", "name", "natural"),
    [
        ("CCCCCCCCCCCCC/C=C/[C@@H](O)[C@@H](N)CO", "d18:1(4E)", True),
        ("CCCCCCCCCCCCCCC[C@H](O)[C@@H](N)CO", "d18:0", False),
        ("CCCCCCCCCCCCCC[C@@H](O)[C@@H](O)[C@@H]([NH3+])CO", "t18:0", True),
        ("CC(C)CCCCCCCCC/C=C/C(O)C(N)CO", "15-methyl-d17:1(4E)", False),
        ("CCCCCCCCCCCCCCC[C@@H](O)[C@H](C)N", "m18:0", True),
        ("CCCCCCCCCCCCCCCC(=O)[C@@H](N)CO", "3-oxo-m18:0", True),
    ],
)
def test_bases(smiles, name, natural):
    for molecule in shuffled(smiles, 6):
        assert [(unit.name, unit.natural) for unit in sphingoids(molecule)] == [(name, natural)]


@pytest.mark.parametrize("smiles", ["CC(O)C(N)CO", "OCC(N)C(O)c1ccccc1", "CCCCCCCCCCCCCCCCNCCO"])
def test_other_amino_alcohols_are_not_sphingoids(smiles):
    assert not sphingoids(parse(smiles))


def test_parts_of_a_sphingomyelin():
    molecule = parse(SPHINGOMYELIN)
    assert sphingoid_with(molecule, base="sphingosine", acyl="16:0", head="phosphocholine")
    assert sphingoid_with(molecule, base="d18:1", charge="zwitterion")
    assert "the base sphinganine" in sphingoid_with(molecule, base="sphinganine").reason
    assert "hydroxy at C-1" in sphingoid_with(molecule, head="H").reason
    assert "no N-acyl" in sphingoid_with(molecule, acyl="H").reason


def test_sum_compositions():
    molecule = parse(SPHINGOMYELIN)
    tried = ("34:1", "d34:1", "t34:1", "34:2", "36:1")
    assert [one for one in tried if ceramide_composition(molecule, one)] == ["34:1", "d34:1"]


def test_the_sugars_and_chains_of_a_ganglioside():
    for molecule in shuffled(GM4):
        assert (len(sphingolipid_sugars(molecule)), len(sialic_acids(molecule))) == (2, 1)
        assert lipid_chains(molecule)[-1].shorthand == "8:0"


@pytest.mark.parametrize(
    "smiles",
    [
        "CCCCCCCCCCCCCCCC(OC)C(CO)NC(=O)CCCCC",
        "CCCCCCCCCCCCCCCC(O)C(CO)N(C)C(=O)CCCCC",
    ],
)
def test_a_methylated_ceramide_is_outside_the_classes_that_name_its_parts(smiles):
    molecule = parse(smiles)
    assert sphingoid_with(molecule, acyl="acyl")
    assert not sphingoid_with(molecule, head="H") and not ceramide_composition(molecule, "24:0")


def test_a_terpenoid_with_an_amino_polyol_tail_is_no_sphingoid():
    assert not sphingoids(parse("NCC(O)C(O)CCC(C)C1CCC2C1CCC1CCCCC12"))
