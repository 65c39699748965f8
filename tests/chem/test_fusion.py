import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.fusion import (
    bridged_rings,
    cage_atoms,
    fused_rings,
    is_mancude,
    ortho_fused_systems,
    peri_atoms,
    polycycles,
    spiro_rings,
)


@pytest.mark.parametrize(
    ("smiles", "fused", "bridged", "peri", "cage"),
    [
        ("c1ccccc1-c1ccccc1", 0, 0, 0, 0),
        ("C1CCC2(C1)CCCC2", 0, 0, 0, 0),
        ("c1ccc2cc3ccccc3cc2c1", 2, 0, 0, 0),
        ("c1cc2ccc3cccc4ccc(c1)c2c34", 5, 0, 2, 0),
        ("C1CC2CCC1C2", 0, 1, 0, 0),
        ("C1CC2CCC1c1ccccc12", 2, 3, 0, 0),
        ("C1C2CC3CC1CC(C2)C3", 0, 6, 0, 10),
        ("C12C3C4C1C1C2C3C41", 12, 0, 8, 8),
        ("C1CCCCC2CCCCC2CCCC1", 1, 0, 0, 0),
        ("C1Cc2ccc(cc2)CCc2ccc1cc2", 0, 2, 0, 0),
    ],
)
def test_how_rings_are_joined(smiles, fused, bridged, peri, cage):
    for molecule in [parse(smiles), *shuffled(smiles, count=6)]:
        found = (fused_rings, bridged_rings, peri_atoms, cage_atoms)
        assert [len(perceive(molecule)) for perceive in found] == [fused, bridged, peri, cage]


@pytest.mark.parametrize(
    ("smiles", "spiro", "ortho_fused", "counts"),
    [
        ("C1CCC2(C1)CCCC2", 1, 0, [2]),
        ("C1CCC2(C1)CCc1ccccc12", 1, 1, [2, 3]),
        ("C1CC23CCCC2(C1)CCC3", 0, 0, [3]),
        ("C1CC2CCC3CCCC23C1", 0, 0, [3]),
        ("C1CCCCC2(CCCO2)OCC2CC2CC1", 1, 1, [2, 3]),
        ("c1ccc2cc3ccccc3cc2c1", 0, 1, [3]),
        ("c1cc2cccc3c2c(c1)CC=C3", 0, 0, [3]),
        ("C1CC2CCC1C2", 0, 0, [2]),
    ],
)
def test_spiro_and_ortho_fused_systems(smiles, spiro, ortho_fused, counts):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        assert len(spiro_rings(molecule)) == spiro
        assert len(ortho_fused_systems(molecule)) == ortho_fused
        assert sorted(system.count for system in polycycles(molecule)) == counts


@pytest.mark.parametrize("smiles", ["c1ccncc1", "C1C=CC=CO1", "C1OC=CCO1", "C1C=CC=C2C=CC=CN12"])
def test_mancude_rings(smiles):
    assert is_mancude(parse(smiles))


@pytest.mark.parametrize("smiles", ["C1C=CNC=C1", "C1CC=CO1", "C1CCOC1"])
def test_rings_that_could_take_another_double_bond(smiles):
    assert not is_mancude(parse(smiles))


@pytest.mark.parametrize(
    ("smiles", "spiro"),
    [("C1COC2CCC3CCOC12O3", 1), ("C1COC2CCC3CCCC12C3", 0), ("C1CC23OCCC2(C1)CCO3", 0)],
)
def test_a_bridge_leaves_only_a_ketal_spiro(smiles, spiro):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        assert len(spiro_rings(molecule)) == spiro
