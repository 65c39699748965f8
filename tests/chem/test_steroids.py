import pytest
from rdkit import Chem
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.terpenoids.steroid_positions import (
    steroid_bearing,
    steroid_double_bond,
    steroid_fusion,
    steroid_oxo,
    steroid_parent,
)
from molkind.chem.terpenoids.steroids import steroids

CHOLESTEROL = "CC(C)CCC[C@@H](C)[C@H]1CC[C@H]2[C@@H]3CC=C4C[C@@H](O)CC[C@]4(C)[C@H]3CC[C@]12C"
CHOLIC_ACID = (
    "C[C@H](CCC(=O)O)[C@H]1CC[C@H]2[C@@H]3[C@H](O)C[C@@H]4C[C@H](O)CC[C@]4(C)[C@H]3C[C@H](O)[C@]12C"
)
CORTISOL = "C[C@]12CCC(=O)C=C1CC[C@@H]1[C@@H]2[C@@H](O)C[C@@]2(C)[C@H]1CC[C@]2(O)C(=O)CO"
ESTRADIOL = "C[C@]12CC[C@@H]3c4ccc(O)cc4CC[C@H]3[C@@H]1CC[C@@H]2O"
CALCITRIOL = "C=C1/C(=C\\C=C2/CCC[C@]3(C)[C@@H]([C@H](C)CCCC(C)(C)O)CC[C@@H]23)C[C@@H](O)C[C@@H]1O"
DIGITOXIGENIN = "C[C@]12CC[C@H](O)C[C@H]1CC[C@@H]1[C@@H]2CC[C@]2(C)[C@@H](C3=CC(=O)OC3)CC[C@]12O"
LANOSTEROL = "CC(C)=CCCC(C)C1CCC2(C)C3=C(CCC12C)C1(C)CCC(O)C(C)(C)C1CC3"
SITOSTEROL = "CCC(CCC(C)C1CCC2C3CC=C4CC(O)CCC4(C)C3CCC12C)C(C)C"
BRASSINOLIDE = "CC(C)C(C)C(O)C(O)C(C)C1CCC2C3COC(=O)C4CC(O)C(O)CC4(C)C3CCC12C"
WITHAFERIN = "CC1=C(CO)C(=O)OC(C(C)C2CCC3C4CC5OC56C(O)C=CC(=O)C6(C)C4CCC23C)C1"
VERATRAMINE = "Cc1c(C(C)C2NCC(C)CC2O)ccc2c1CC1C2CC=C2CC(O)CCC21C"
PARICALCITOL = "CC(C=CC(C)C(C)(C)O)C1CCC2C(=CC=C3C[C@@H](O)C[C@H](O)C3)CCCC21C"


def only(smiles):
    (steroid,) = steroids(parse(smiles))
    return steroid


def hydroxy(steroid):
    return {group.locant: group.face for group in steroid.groups("[OX2H][CX4,c]")}


@pytest.mark.parametrize(
    ("smiles", "name", "modification", "expected"),
    [
        (CHOLESTEROL, "cholestane", "", {3: "beta"}),
        (CHOLIC_ACID, "cholane", "", {3: "alpha", 7: "alpha", 12: "alpha"}),
        (CORTISOL, "pregnane", "", {11: "beta", 17: "alpha", 21: None}),
        (ESTRADIOL, "estrane", "", {3: None, 17: "beta"}),
        (CALCITRIOL, "cholestane", "9,10-seco", {1: "alpha", 3: "beta", 25: None}),
        (DIGITOXIGENIN, "steroid", "", {3: "beta", 14: "beta"}),
        (SITOSTEROL, "stigmastane", "", {3: None}),
        (BRASSINOLIDE, "ergostane", "B-homo", dict.fromkeys([2, 3, 22, 23])),
        (WITHAFERIN, "ergostane", "", dict.fromkeys([4, 27])),
        ("CC12CCC3C(CCC4NC(=O)CCC34C)C1CCC2O", "androstane", "", {17: None}),
        ("CC12CCC3C(CCC4CC(O)CCC43C)C1CCC(=O)O2", "androstane", "D-homo", {3: None}),
        ("Cc1c2CC(O)CCc2cc2c1CCC1(C)C(CC)CCC21", "pregnane", "1(10->6)-abeo", {3: None}),
        ("CC12CCC3C(C=C4CC(O)CCC34C)C1CCC2", "androstane", "B-nor", {3: None}),
        (
            "CCC1CCC2C1(C)CCC1CC3CC(O)CCC3(C)C(O)C12",
            "pregnane",
            "11(9->7)-abeo",
            {3: None, 9: None},
        ),
        (
            "CC(N)C1C(O)CC2(C)C3CCC4C(=CC3=CCC12C)CCCC4(C)C",
            "pregnane",
            "9(10->19)-abeo",
            {16: None},
        ),
        (VERATRAMINE, "cholestane", "C-nor-D-homo", {3: None, 23: None}),
    ],
)
def test_numbers_the_skeleton_and_reads_faces(smiles, name, modification, expected):
    for molecule in shuffled(smiles):
        (steroid,) = steroids(molecule)
        assert (steroid.name, steroid.modification) == (name, modification)
        assert hydroxy(steroid) == expected


def test_ring_fusions_have_the_natural_configuration():
    faces = {locant: only(CHOLIC_ACID).configuration(locant) for locant in (5, 8, 9, 10, 13, 14)}
    assert faces == {5: "beta", 8: "beta", 9: "alpha", 10: "beta", 13: "beta", 14: "alpha"}
    assert only(CHOLESTEROL).configuration(5) is None


def test_an_opened_ring_has_no_fusion():
    seco = only("CCC1CCC2C(CCO)C([C@@]3(C)CCCC[C@@H]3O)CCC12C")
    assert (seco.modification, seco.configuration(5)) == ("5,6-seco", None)


def test_an_andrastin_is_numbered_as_a_steroid():
    andrastin = parse("CC1=CC2C3(C)CCC(=O)C(C)(C)C3CCC2(C)C2(C(=O)OC)CCCC12C")
    assert steroid_oxo(andrastin)[:2] == (True, "has an oxo group at steroid C-3")


def test_the_mirror_image_swaps_faces():
    mirrored = CORTISOL.replace("@@", "!").replace("@", "@@").replace("!", "@")
    assert hydroxy(only(mirrored)) == {11: "alpha", 17: "beta", 21: None}


def test_double_bonds_methyls_and_side_chain():
    lanosterol = only(LANOSTEROL)
    assert lanosterol.methyl_sites == (4, 4, 10, 13, 14)
    assert lanosterol.double_bond(8, 9)
    assert lanosterol.double_bond(24, 25)
    assert not lanosterol.double_bond(5, 6)
    assert not only(ESTRADIOL).double_bond(1, 2)
    assert len(only(SITOSTEROL).side_chain) == 10


def test_groups_over_a_dimer():
    dimer = parse("O(C1CCC2(C)C(CCC3C2CCC2(C)C(=O)CCC32)C1)C1CCC2(C)C(CCC3C2CCC2(C)C(=O)CCC32)C1")
    assert len(steroids(dimer)) == 2
    assert [len(one.groups("O=*", 17)) for one in steroids(dimer)] == [1, 1]
    assert not any(one.groups("O=*", 3) for one in steroids(dimer))


def test_a_symmetric_ring_is_numbered_alike_in_any_atom_order():
    def numbering(molecule):
        ranks = Chem.CanonicalRankAtoms(Chem.RemoveHs(molecule.mol), breakTies=False)
        return {locant: ranks[atom] for locant, atom in steroids(molecule)[0].locants.items()}

    first, *others = map(numbering, shuffled(PARICALCITOL, count=9))
    assert all(other == first for other in others)


@pytest.mark.parametrize(
    "smiles",
    [
        pytest.param("CC(C)C1CCC2(C)C1CCC1(C)C2CCC2C3(C)CCCC(C)(C)C3CCC21C", id="hopane"),
        pytest.param("CC(C)C1CCC2(C)CCC3(C)C(CCC4C5(C)CCCC(C)(C)C5CCC43C)C12", id="lupane"),
        pytest.param("CC1(C)CCC2(C)CCC3(C)C(CCC4C5(C)CCCC(C)(C)C5CCC43C)C2C1", id="oleanane"),
        pytest.param("CC(C)C1CCC2(C)CCC3(C)C(CCC4C5(C)CCC(C)(C)C5CCC43C)C12", id="A-norlupane"),
        pytest.param("CC1(C)CCCC2(C)C3CCC4(C)c5ccccc5CC4C3(C)CCC12", id="meroterpene"),
        pytest.param("CC1(C)CCCC2(C)C3=C(C(=O)C(O)=C12)C1OCC(O)C1(C)CC3", id="epoxypimarane"),
        pytest.param("CN(C)C1COC2C3=CC4OC(=O)C5(C)C(O)CCC(C)(C3CCC21C)C45", id="icaceine"),
        pytest.param("CCC1(C)CCC2C(CCC3C(C)(C)CCCC23C)C1", id="pimarane"),
        pytest.param("c1ccc2c(c1)ccc1c3CCCc3ccc21", id="cyclopentaphenanthrene"),
        pytest.param("CN1CCC23c4c5ccc(O)c4OC2C(O)C=CC3C1C5", id="morphine"),
    ],
)
def test_look_alikes_are_not_steroids(smiles):
    assert steroids(parse(smiles)) == ()


def test_verdicts_name_the_place_or_what_stands_there_instead():
    cholic = parse(CHOLIC_ACID)
    verdicts = [
        steroid_bearing(cholic, "hydroxy group", "[OH][CX4]"),
        steroid_bearing(cholic, "hydroxy group", "[OH]", 3, face="beta"),
        steroid_bearing(parse(SITOSTEROL), "hydroxy group", "[OH]", 3, face="beta"),
        steroid_fusion(cholic, 5, "beta"),
        steroid_fusion(cholic, 5, "alpha"),
        steroid_double_bond(parse(CORTISOL), 4, 5),
        steroid_parent(parse(CALCITRIOL), "cholestane"),
        steroid_parent(cholic, "cholestane"),
    ]
    assert [verdict[:2] for verdict in verdicts] == [
        (True, "has a hydroxy group at steroid C-3, C-7 and C-12"),
        (False, "has a hydroxy group at steroid C-3, but on the alpha face"),
        (False, "has a hydroxy group at steroid C-3, but not on a stated face"),
        (True, "has the beta configuration at steroid C-5"),
        (False, "has the beta configuration at steroid C-5, not alpha"),
        (True, "has a double bond between steroid C-4 and C-5"),
        (True, "has a 9,10-seco cholestane skeleton"),
        (False, "has a steroid skeleton, but not that of cholestane"),
    ]
