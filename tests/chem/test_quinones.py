import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.quinones import quinones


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
