import pytest
from rewriting import shuffled

from molkind.chem.acids import acid_frameworks, carboxy_count_verdict
from molkind.chem.parsing import parse


@pytest.mark.parametrize(
    ("smiles", "sizes"),
    [("COC(=O)CCC(N)=O", [2]), ("CC(=O)OCCOC(C)=O", [1, 1]), ("CC(=O)NC(CC(=O)O)C(=O)O", [1, 2])],
)
def test_acyl_groups_are_sorted_by_parent_acid(smiles, sizes):
    for molecule in shuffled(smiles):
        assert sorted(map(len, acid_frameworks(molecule))) == sizes


def test_ionised_carboxy_groups_count():
    monoanion = parse("OC(=O)CCC(=O)[O-]")
    assert (
        carboxy_count_verdict(monoanion, 2).reason == "has two carboxy groups, one of them ionised"
    )
    assert not carboxy_count_verdict(monoanion, 1)
