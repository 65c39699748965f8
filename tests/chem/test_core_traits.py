import pytest
from rewriting import shuffled

from molkind.chem.parsing import parse
from molkind.chem.rings.core_traits import (
    benzene_rings,
    has_no_carbocycle_fused,
    is_free,
    is_ortho_fused,
)
from molkind.chem.rings.cores import cores


@pytest.mark.parametrize(
    ("smiles", "traits"),
    [
        ("c1ccc2ccccc2c1", (True, True, True, 2)),
        ("C1CCCCc2cc3ccccc3cc2OCC1", (True, True, True, 2)),
        ("OP1(=O)Oc2cc3ccccc3cc2O1", (True, True, True, 2)),
        ("OB1OCc2cc3ccccc3cc21", (False, True, True, 2)),
        ("OI1OC(=O)c2cc3ccccc3cc21", (False, True, True, 2)),
        ("C1CCc2cc3occc3cc2C1", (False, True, True, 1)),
        ("C1Cc2cccc3cccc1c23", (False, False, False, 2)),
    ],
)
def test_how_a_naphthalene_sits(smiles, traits):
    tests = (is_free, has_no_carbocycle_fused, is_ortho_fused, benzene_rings)
    for molecule in [parse(smiles), *shuffled(smiles)]:
        found = {tuple(test(core) for test in tests) for core in cores(molecule, "naphthalene")}
        assert found == {traits}
