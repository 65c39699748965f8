"""Cyclitols and inositols."""

import itertools

import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.sugars.cyclitols import cyclitol_phosphates, cyclitols

INOSITOL = "O[C{}H]1[C{}H](O)[C{}H](O)[C{}H](O)[C{}H](O)[C{}H]1O"
IP3 = "O=P(O)(O)O[C@@H]1[C@H](O)[C@H](O)[C@@H](OP(=O)(O)O)[C@H](OP(=O)(O)O)[C@H]1O"


def test_the_nine_inositols_have_eight_names():
    names = {}
    for tags in itertools.product(["@", "@@"], repeat=6):
        molecule = parse(INOSITOL.format(*tags))
        (ring,) = cyclitols(molecule)
        assert names.setdefault(molecule.smiles, ring.inositol) == ring.inositol
    expected = ["allo", "chiro", "chiro", "cis", "epi", "muco", "myo", "neo", "scyllo"]
    assert sorted(names.values()) == expected


def test_myo_inositol_is_numbered_1d_however_it_is_written():
    for molecule in shuffled(IP3, count=6):
        (ring,) = cyclitol_phosphates(molecule)
        esters = molecule.anchors("OP")
        assert ring.inositol == "myo"
        assert [n for n, oxygen in enumerate(ring.oxygens, 1) if oxygen in esters] == [1, 4, 5]


@pytest.mark.parametrize(
    ("smiles", "count"),
    [
        pytest.param("OC1CC(O)(C(=O)O)CC(O)C1O", 1, id="quinic acid"),
        pytest.param("NC1CC(N)C(O)C(O)C1O", 1, id="2-deoxystreptamine"),
        pytest.param("OC1C=CC(O)C(O)C1O", 1, id="conduritol"),
        pytest.param("OC1CCCCC1O", 0, id="diol"),
        pytest.param("OC1CCC2OC2C1", 0, id="epoxy alcohol"),
        pytest.param("OC1C(O)C(O)C2CCCCC2C1", 0, id="decalintriol"),
    ],
)
def test_a_cyclitol_has_three_oxygens_on_a_ring_of_its_own(smiles, count):
    assert len(cyclitols(parse(smiles))) == count


@pytest.mark.parametrize("glycerol", ["CCCC(=O)OCC(O)C", "CCCC(=O)OC(CO)C"])
def test_a_phosphatidylinositol_is_no_cyclitol_phosphate(glycerol):
    molecule = parse(f"{glycerol}OP(=O)(O)OC1C(O)C(O)C(O)C(O)C1O")
    assert cyclitols(molecule)
    assert cyclitol_phosphates(molecule) == ()


@pytest.mark.parametrize(
    ("smiles", "count"),
    [
        ("CC1=NC2C(O1)C(O)C(O)C2O", 1),
        ("CC(=O)OC1CC2C(O)C(O)C(C1)N2C", 0),
        ("OC1C(O)C(O)C2CCCCC2C1", 0),
    ],
)
def test_a_ring_closed_by_nitrogen_leaves_only_a_free_triol_a_cyclitol(smiles, count):
    assert len(cyclitols(parse(smiles))) == count
