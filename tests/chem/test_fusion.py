import pytest
from rewriting import shuffled

from molkind.chem.fusion import bridged_rings, cage_atoms, fused_rings, peri_atoms
from molkind.chem.parsing import parse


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
