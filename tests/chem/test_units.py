import pytest

from molkind.chem.groups.functional import (
    ALCOHOL,
    HYDROXY,
    KETONE,
    count_verdict,
    ether_oxygens,
    group_verdict,
)
from molkind.chem.groups.nitrogen import amine_nitrogens
from molkind.chem.groups.units import (
    nucleobase_atoms,
    on_one_unit,
    own_matches,
    pair_verdict,
    sugar_atoms,
)
from molkind.chem.parsing import parse

CAFFEINE = "Cn1cnc2c1c(=O)n(C)c(=O)n2C"
GLUCOSE = "OCC1OC(O)C(O)C(O)C1O"
UREA = "[#6X3](=O)([#7])[#7]"


@pytest.mark.parametrize(
    ("smiles", "count"),
    [
        (GLUCOSE, 12),
        ("Cc1cn(C2C=CC(CO)O2)c(=O)[nH]c1=O", 8),  # Stavudine.
        ("Nc1ncnc2c1ncn2C1OC2COP(=O)(O)OC2C1O", 10),  # Cyclic AMP.
        ("OC1OC2CCCCC2C(O)C1O", 0),
        ("COC1CCCCO1", 0),
        ("OCC1CCC(CO)O1", 0),
        ("OC1C(O)C(O)C(O)C(O)C1O", 0),
    ],
)
def test_sugar_atoms(smiles, count):
    assert len(sugar_atoms(parse(smiles))) == count


@pytest.mark.parametrize(
    ("smiles", "count"),
    [
        (CAFFEINE, 11),
        ("Nc1ncnc2[nH]cnc12", 10),
        ("Nc1cc[nH]c(=O)n1", 8),
        ("Nc1nc(O)c2nc[nH]c2n1", 11),
        ("CCC1(CC)C(=O)NC(=O)NC1=O", 0),  # Barbital.
        ("O=c1[nH]c(=O)c2ccccc2[nH]1", 0),
        ("Nc1ccnc(N)n1", 0),
        ("OCCNc1nc(N)c2nc[nH]c2n1", 10),
    ],
)
def test_nucleobase_atoms(smiles, count):
    assert len(nucleobase_atoms(parse(smiles))) == count


@pytest.mark.parametrize(
    ("smiles", "count"),
    [
        ("COCCOC", 2),
        ("C1CCOC1", 1),
        ("CC(OC)OC", 0),
        ("c1ccc2OCOc2c1", 0),
        ("COC1OC(CO)C(O)C(O)C1O", 0),
        ("COC1C(O)OC(CO)C(O)C1O", 1),
        ("OC1CCCCO1", 1),
    ],
)
def test_ether_oxygens(smiles, count):
    assert len(ether_oxygens(parse(smiles))) == count


def test_a_larger_unit_takes_its_groups():
    assert not own_matches(parse(GLUCOSE), ALCOHOL)
    assert len(own_matches(parse("OCCOC1OC(CO)C(O)C(O)C1O"), ALCOHOL)) == 1
    assert group_verdict(parse(CAFFEINE), "urea group", UREA)
    assert not group_verdict(parse(CAFFEINE), "urea group", UREA, own=True)
    assert group_verdict(parse("CNC(=O)NC"), "urea group", UREA, own=True)


@pytest.mark.parametrize(
    ("smiles", "apart", "atoms"),
    [
        ("CC(=O)CCl", 2, 3),
        ("CC(=O)CCCl", 2, 4),
        ("O=C1CCC(Cl)CC1", 3, 0),
        ("O=C1CC(Cl)CCC1", 3, 4),
        ("O=C1CCC(Cl)CC1", None, 5),
        ("CC(=O)COCCl", None, 0),
        ("CC(C)=O.CCl", None, 0),
    ],
)
def test_two_groups_on_one_unit(smiles, apart, atoms):
    molecule = parse(smiles)
    ketones, chlorines = molecule.anchors(KETONE), molecule.anchors("Cl")
    assert len(on_one_unit(molecule, ketones, chlorines, apart=apart)) == atoms


def test_groups_are_counted_within_one_component():
    assert not count_verdict(parse("CCO.CCO"), 2, "hydroxy group", HYDROXY, or_more=True)
    assert count_verdict(parse("OCCO.CCO"), 2, "hydroxy group", HYDROXY)


@pytest.mark.parametrize(
    ("smiles", "count"),
    [("NCCCCN", 2), ("NCCCCC(N)C(=O)O", 1), ("NC1C(O)OC(CO)C(O)C1O", 0), ("Nc1ncnc2[nH]cnc12", 0)],
)
def test_amine_nitrogens(smiles, count):
    assert len(amine_nitrogens(parse(smiles))) == count


@pytest.mark.parametrize(
    ("smiles", "reason"),
    [
        ("CC(=O)CCl", "has a ketone group and a chlorine atom on one carbon skeleton"),
        ("CC(=O)COCCl", "has a ketone group and a chlorine atom, but on different units"),
        ("CCl", "has a chlorine atom, but no ketone group of its own"),
    ],
)
def test_a_pair_says_what_it_found(smiles, reason):
    molecule = parse(smiles)
    ketones = "ketone group", molecule.anchors(KETONE)
    assert (
        pair_verdict(molecule, ketones, ("chlorine atom", molecule.anchors("Cl"))).reason == reason
    )
