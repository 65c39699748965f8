from rewriting import shuffled

from molkind.chem.composition.components import components, components_that_are


def test_components_keep_their_repeats():
    for molecule in shuffled("O.O.[Ca+2].[O-]C(=O)C([O-])=O"):
        parts = sorted((part.charge, part.carbons) for part in components(molecule))
        assert parts == [(-2, 2), (0, 0), (0, 0), (2, 0)]
        assert len(components_that_are(molecule, "[OH2]")) == 2
