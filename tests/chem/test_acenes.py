import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.acenes import anthraquinones, tetracenes

CASES = {
    "anthracene": ("c1ccc2cc3ccccc3cc2c1", set()),
    "alizarin": ("O=C1c2ccccc2C(=O)c2c1ccc(O)c2O", {anthraquinones}),
    "tetracene": ("c1ccc2cc3cc4ccccc4cc3cc2c1", {tetracenes}),
    "tetracene-5,12-dione": ("O=C1c2ccccc2C(=O)c2cc3ccccc3cc12", {tetracenes}),
    "decahydrotetracene": ("c1ccc2CC3CC4CCCCC4CC3Cc2c1", {tetracenes}),
    "tetraphene-7,12-dione": ("O=C1c2ccccc2C(=O)c2c1ccc1ccccc21", set()),
    "perhydroanthracene": ("C1CCC2CC3CCCCC3CC2C1", set()),
}


@pytest.mark.parametrize(("smiles", "expected"), CASES.values(), ids=CASES)
def test_rows_of_rings(smiles, expected):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        searches = (anthraquinones, tetracenes)
        assert {search for search in searches if search(molecule).decide()} == expected
