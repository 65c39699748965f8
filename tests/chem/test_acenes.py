import pytest
from rewriting import shuffled

from molkind.chem.acenes import anthracenes, anthraquinones, tetracenes
from molkind.chem.parsing import parse

CASES = {
    "anthracene": ("c1ccc2cc3ccccc3cc2c1", {anthracenes}),
    "alizarin": ("O=C1c2ccccc2C(=O)c2c1ccc(O)c2O", {anthracenes, anthraquinones}),
    "tetracene": ("c1ccc2cc3cc4ccccc4cc3cc2c1", {tetracenes}),
    "tetracene-5,12-dione": ("O=C1c2ccccc2C(=O)c2cc3ccccc3cc12", {anthracenes, tetracenes}),
    "decahydrotetracene": ("c1ccc2CC3CC4CCCCC4CC3Cc2c1", {tetracenes}),
    "tetraphene": ("c1ccc2cc3c(ccc4ccccc43)cc2c1", set()),
    "tetraphene-7,12-dione": ("O=C1c2ccccc2C(=O)c2c1ccc1ccccc21", {anthracenes}),
    "phenanthrene": ("c1ccc2c(c1)ccc1ccccc12", set()),
    "perylene": ("c1cc2cccc3c4cccc5cccc(c(c1)c23)c54", set()),
    "perhydroanthracene": ("C1CCC2CC3CCCCC3CC2C1", set()),
}


@pytest.mark.parametrize(("smiles", "expected"), CASES.values(), ids=CASES)
def test_rows_of_rings(smiles, expected):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        searches = (anthracenes, anthraquinones, tetracenes)
        assert {search for search in searches if search(molecule).decide()} == expected
