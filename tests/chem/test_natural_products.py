import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.terpenoids.derived import derived_frames
from molkind.chem.terpenoids.natural_products import (
    SYNTHETIC_GROUP,
    carotenoid_skeleton,
    carrying,
    glycosylated,
    residue_links,
    terpene_skeleton,
    terpenoid_sized,
)
from molkind.chem.terpenoids.steroid_positions import like_cholestane
from molkind.chem.terpenoids.steroids import steroids

MENTHANE = "CC1CCC(C(C)C)CC1"
MENTHONE = "CC1CCC(C(C)C)C(=O)C1"
MENTHYL_GLUCOSIDE = "CC1CCC(C(C)C)C(C1)O[C@@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O"


def menthane(molecule):
    return terpene_skeleton(molecule, "p-menthane", MENTHANE)


def test_a_group_counts_only_on_the_skeleton():
    ketone, pyruvate = parse(MENTHONE), parse("CC1CCC(C(C)C)C(OC(=O)C(C)=O)C1")
    verdicts = [carrying(one, menthane(one), "ketone", "C(C)(C)=O") for one in (ketone, pyruvate)]
    assert [verdict[:2] for verdict in verdicts] == [
        (True, "has a p-menthane carbon skeleton, with a ketone"),
        (False, "has a p-menthane carbon skeleton, but no ketone on it"),
    ]


@pytest.mark.parametrize(
    ("smiles", "carbons"),
    [
        (MENTHONE, [10]),
        ("CCC1CCC(C)CC1=O", [9]),
        ("CC(C)C1CCCCC1=O", []),
        ("CCC1CCC(C(C)C)C(=O)C1", [11]),
        ("CC1CCC(C(C)(C)c2ccccc2)C(O)C1", [16]),
        ("CC(C)CCCC(C)C1CCC(C)CC1", []),
        ("CC(C)C1CCC2(C)CC2C1", []),
    ],
)
def test_a_derived_skeleton_loses_a_geminal_methyl_or_gains_a_few_carbons(smiles, carbons):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        assert [frame.carbons for frame in derived_frames(molecule, MENTHANE)] == carbons


def test_terpenoid_size():
    found = terpenoid_sized(parse(MENTHONE), "monoterpene", (10,))
    assert found[:2] == (True, "has a C10 skeleton of two isoprene units, as from a monoterpene")
    assert not terpenoid_sized(parse(MENTHONE), "diterpene", (20,))


def test_glycosides_and_their_sugars():
    for molecule in shuffled(MENTHYL_GLUCOSIDE):
        aglycone = menthane(molecule)
        assert glycosylated(molecule, aglycone).reason.endswith("with one sugar residue on it")
    assert not glycosylated(parse(MENTHONE), menthane(parse(MENTHONE)))


def test_a_residue_is_unchanged_but_for_its_link():
    menthol = "OC1CC(C)CCC1C(C)C"
    assert len(residue_links(parse(MENTHYL_GLUCOSIDE), menthol)) == 1
    assert not residue_links(parse("CC(=O)OC1CC(CO)CCC1C(C)C"), menthol)


def test_a_residue_may_leave_centres_undrawn_but_not_invert_them():
    found = [
        residue_links(parse(f"CC(=O)O{c}(C)CC"), "O[C@H](C)CC") for c in ("[C@H]", "C", "[C@@H]")
    ]
    assert list(map(bool, found)) == [True, True, False]


def test_lycopene_is_a_carotenoid_and_squalene_is_not():
    lycopene = "CC(C)=CCCC(C)=CC=CC(C)=CC=CC(C)=CC=CC=C(C)C=CC=C(C)C=CC=C(C)CCC=C(C)C"
    assert len(carotenoid_skeleton(parse(lycopene)).atoms) == 40
    assert not carotenoid_skeleton(parse("CC(C)=CCCC(C)=CCCC(C)=CCCC=C(C)CCC=C(C)CCC=C(C)C"))


def test_synthetic_groups():
    assert parse("CN1CCC(CC1)S(N)(=O)=O").has(SYNTHETIC_GROUP)
    assert not parse("CN1CCCC1c1cccnc1").has(SYNTHETIC_GROUP)


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        pytest.param("CC(C)CCCC(C)C1CCC2C3CCC4CCCCC4(C)C3CCC12C", True, id="cholestane"),
        pytest.param("CC(C)CCCC(C)C1CCC2(C)C3CCC4C(C)(C)CCCC45CC35CCC12C", True, id="cycloartane"),
        pytest.param("CC(C)CCCC(C)C1CCC2(C)C1CCC1C3(C)CCCC(C)(C)C3CCC12C", False, id="dammarane"),
        pytest.param("CC1CCC2(OC1)OC1CC3C4CCC5CCCCC5(C)C4CCC3(C)C1C2C", False, id="spirostan"),
        pytest.param("CCC1CCC2C3CCC4CCCCC4(C)C3CCC12C", True, id="pregnane"),
        pytest.param("CC1C(=O)OC(C)C1CCC(C)C1CCC2C3CCC4CCCCC4(C)C3CCC12C", True, id="cyasterone"),
        pytest.param("CC1CC(OC(=O)C1C)C(C)C1CCC2C3CCC4CCCCC4(C)C3CCC12C", False, id="withanolide"),
        pytest.param("C1CCC2C3CCC4CCCCC4(C)C3CCC12C", False, id="androstane"),
    ],
)
def test_sterol_skeletons(smiles, expected):
    assert like_cholestane(steroids(parse(smiles))[0]) is expected
