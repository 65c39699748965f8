import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.cores import cores
from molkind.chem.rings.skeletons import SKELETONS

HYDROXY = "[OX2H]"


@pytest.mark.parametrize(
    ("smiles", "skeleton", "numberings"),
    [
        ("NCCc1c[nH]c2ccc(O)cc12", "indole", {("5",)}),
        ("Oc1cccc2cccnc12", "quinoline", {("8",)}),
        ("Oc1ccc2ccc(=O)oc2c1", "chromene", {("7",)}),
        ("Oc1cccnc1", "pyridine", {("3",), ("5",)}),
        ("Oc1nc2ncncc2[nH]1", "purine", {("8",)}),
        ("Oc1c2ccccc2nc2ccccc12", "acridine", {("9",)}),
        ("Oc1cc2ccccc2c2ccccc12", "phenanthrene", {("9",), ("10",)}),
        ("Oc1ccc2c(c1)[nH]c1c(C)nccc12", "beta-carboline", {("7",)}),
        ("OC12CCCCC1CCCC2", "naphthalene", {("4a",), ("8a",)}),
        ("Oc1ccc(cc1)-c1ccccc1", "biphenyl", {("4",), ("4'",)}),
    ],
)
def test_locants_follow_iupac(smiles, skeleton, numberings):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        assert {core.positions(HYDROXY) for core in cores(molecule, skeleton)} == numberings


@pytest.mark.parametrize("name", SKELETONS)
def test_each_skeleton_is_its_own_saturated_core(name):
    core = cores(parse(SKELETONS[name].split()[0]), name)[0]
    assert core.saturated
    assert core.isolated
    assert len(set(core.locants)) == len(core.atoms)


def test_a_core_knows_its_state():
    core = cores(parse("c1ccc2ncccc2c1"), "pyridine")[0]
    assert (core.aromatic, core.saturated, core.isolated) == (True, False, False)


def test_a_drawn_core_keeps_its_bonds():
    assert cores(parse("c1ccncc1"), "n1ccccc1", drawn=True)
    assert not cores(parse("C1CCNCC1"), "n1ccccc1", drawn=True)


def test_the_rim_of_two_rings_is_no_core():
    assert not cores(parse("C1NCC2CC12"), "pyridine")


def test_a_group_lies_outside_the_core():
    core = cores(parse("COc1ccccn1"), "pyridine")[0]
    assert len(core.bears("O[CH3]", 2, 6)) == 2
    assert not core.bears("Oc")


def test_locants_must_fit_the_skeleton():
    with pytest.raises(ValueError, match="3 atoms, but 2 locants"):
        cores(parse("C"), "C1CC1", "1 2")
