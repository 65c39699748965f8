import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.pyrroles import pyrrole_arrays


@pytest.mark.parametrize(
    ("smiles", "arrays"),
    [
        ("c1ccc([nH]1)Cc1ccc[nH]1", [(2, False, ())]),
        ("COC1=CC(=NC1=Cc1ccc(C)[nH]1)c1ccc[nH]1", [(3, False, ())]),
        ("C1=Cc2cc3ccc(cc4nc(cc5ccc(cc1n2)[nH]5)C=C4)[nH]3", [(4, True, ())]),
        ("C1=Cc2cc3ccc4cc5nc(cc6ccc(cc1n2)n6[Zn]n34)C=C5", [(4, True, ("Zn",))]),
        ("C(c1ccc[nH]1)(c1ccc[nH]1)c1ccc[nH]1", [(3, False, ())]),
        ("CN1CCCC1c1ccc[nH]1", []),
        ("O=C1CC2CC(Cc3ccc[nH]3)=NC2(Cc2ccc[nH]2)N1", [(3, False, ())]),
        ("OC(=O)C1CCCN1C(=O)C1CCCN1", []),
        ("c1ccc2[nH]c(cc2c1)-c1cc2ccccc2[nH]1", []),
        ("c1ccc([nH]1)CCc1ccc[nH]1", []),
    ],
)
def test_arrays_of_pyrroles(smiles, arrays):
    for molecule in [parse(smiles), *shuffled(smiles)]:
        assert [array[1:] for array in pyrrole_arrays(molecule)] == arrays
