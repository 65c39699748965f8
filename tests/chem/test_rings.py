import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.systems import (
    belts,
    junctions,
    macrocycles,
    ring_systems,
    small_rings,
    spiro_atoms,
    spiro_systems,
)

CUBANE = "C12C3C4C1C1C2C3C41"
PORPHYRIN = "C1=Cc2cc3ccc(cc4nc(cc5ccc(cc1n2)[nH]5)C=C4)[nH]3"


def cyclodextrin(units):
    return "O1" + "C2OC(CO)C(C(O)C2O)O" * (units - 1) + "C2OC(CO)C1C(O)C2O"


def forms(smiles):
    return [parse(smiles), *shuffled(smiles, count=6)]


@pytest.mark.parametrize(
    ("smiles", "counts", "small", "large"),
    [
        ("CCCC", [], [], []),
        ("c1ccc2ccccc2c1", [2], [6, 6], []),
        ("c1ccccc1-c1ccccn1", [1, 1], [6, 6], []),
        ("C1CC2CCC1CC2", [2], [6, 6, 6], []),
        ("C1CC2CCC1C2", [2], [5, 5], []),
        ("C1C2CC3CC1CC(C2)C3", [3], [6] * 4, []),
        (CUBANE, [5], [4] * 6, []),
        ("C1CCC2(C1)CCCCC2", [1, 1], [5, 6], []),
        ("O=C1CCCCCCCCCCO1", [1], [], [12]),
        ("C1Cc2ccc(cc2)CCc2ccc1cc2", [3], [6, 6], [12]),
        (PORPHYRIN, [5], [5] * 4, [16]),
        (cyclodextrin(7), [8], [6] * 7, [35]),
        (cyclodextrin(16), [17], [6] * 16, [80]),
    ],
)
def test_rings_are_the_same_however_written(smiles, counts, small, large):
    for molecule in forms(smiles):
        assert sorted(system.count for system in ring_systems(molecule)) == counts
        assert sorted(ring.size for ring in small_rings(molecule)) == small
        assert [ring.size for ring in macrocycles(molecule)] == large


def test_a_spiro_atom_joins_two_systems():
    for molecule in forms("C1CCC2(OC1)OCCc1ccccc12"):
        assert len(spiro_atoms(molecule)) == 1
        (system,) = spiro_systems(molecule)
        assert (system.count, system.heteroatoms) == (3, ("O", "O"))


def test_a_propellane_has_no_spiro_atom():
    assert not spiro_atoms(parse("C1CC23CCCC2(C1)CCC3"))


@pytest.mark.parametrize(
    ("smiles", "count"),
    [("c1ccccc1-c1ccccc1", 1), ("c1ccccc1Cc1ccccc1", 0), ("c1ccc2c(c1)Cc1ccccc1-2", 0)],
)
def test_junctions_lie_outside_rings(smiles, count):
    assert {len(junctions(molecule)) for molecule in forms(smiles)} == {count}


def test_a_hoop_of_fused_rings_is_a_belt():
    kekulene = (
        "c1cc2cc3ccc4cc5ccc6cc7ccc8cc9ccc%10cc%11ccc%12cc1c1cc%12c%11cc%10c9cc8c7cc6c5cc4c3cc21"
    )
    for molecule in forms(kekulene):
        assert [belt.size for belt in belts(molecule)] == [18]
    assert not belts(parse(PORPHYRIN))
