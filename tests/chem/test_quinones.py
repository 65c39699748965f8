import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.quinones import hydroxyquinone_verdict, quinones


@pytest.mark.parametrize(
    ("smiles", "kinds"),
    [
        ("O=C1C=CC(=O)C=C1", {"para"}),
        ("O=C1c2ccccc2C(=O)c2ccccc12", {"para"}),
        ("O=C1C(=O)c2ccccc2-c2ccccc12", {"ortho"}),
        ("O=C1C=CC(C=C1)=C1C=CC(=O)C=C1", {"extended"}),
        ("O=C1C(=O)c2cccc3cccc1c23", {"ortho"}),
        ("O=C1CCC(=O)c2ccccc12", set()),
        ("O=C1c2ccccc2Cc2ccccc12", set()),
        ("O=C1NC(=O)c2ccccc12", set()),
    ],
)
def test_kinds_of_quinone(smiles, kinds):
    for molecule in (parse(smiles), *shuffled(smiles)):
        assert {quinone.kind for quinone in quinones(molecule)} == kinds


@pytest.mark.parametrize(
    ("smiles", "member"),
    [("O=C1C=CC(=O)C(O)=C1", True), ("O=C1C=CC(=O)C(=C1)c1ccc(O)cc1", False)],
)
def test_only_a_hydroxy_group_on_the_skeleton_counts(smiles, member):
    molecule = parse(smiles)
    (quinone,) = quinones(molecule)
    assert hydroxyquinone_verdict(molecule, quinone.atoms, "quinone").member == member
