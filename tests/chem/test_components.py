import pytest
from rewriting import shuffled

from molkind.chem.composition.components import components, components_that_are, is_racemic
from molkind.chem.parsing import parse


def test_components_keep_their_repeats():
    for molecule in shuffled("O.O.[Ca+2].[O-]C(=O)C([O-])=O"):
        parts = sorted((part.charge, part.carbons) for part in components(molecule))
        assert parts == [(-2, 2), (0, 0), (0, 0), (2, 0)]
        assert len(components_that_are(molecule, "[OH2]")) == 2


@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        ("C[C@H](O)CC.C[C@@H](O)CC", True),
        ("C[C@H](N)CC.C[C@@H](N)CC.Cl.Cl", True),
        ("C[C@H](O)CC.C[C@H](O)CC", False),
        ("C[C@H](O)[C@H](O)C.C[C@H](O)[C@@H](O)C", False),
        ("C[C@H](O)[C@H](O)C.O", False),
    ],
)
def test_racemates(smiles, expected):
    for molecule in (parse(smiles), *shuffled(smiles)):
        assert is_racemic(molecule) == expected
