import pytest
from rewriting import shuffled

from molkind.chem.groups.acids import (
    ACYCLIC_ESTER,
    amidated_acids,
    carboxy_count_verdict,
    parent_acids,
)
from molkind.chem.groups.functional import CARBOXAMIDE
from molkind.chem.parsing import parse


@pytest.mark.parametrize(
    ("smiles", "derivative", "sizes"),
    [
        ("COC(=O)CSCC(=O)O", ACYCLIC_ESTER, [2]),
        ("CC(=O)OCCOC(C)=O", ACYCLIC_ESTER, [1, 1]),
        ("CC(=O)Oc1ccccc1C(=O)O", ACYCLIC_ESTER, [1]),
        ("CC(=O)NC(CC(N)=O)C(=O)O", CARBOXAMIDE, [1, 2]),
    ],
)
def test_parent_acids(smiles, derivative, sizes):
    for molecule in shuffled(smiles):
        assert sorted(map(len, parent_acids(molecule, derivative))) == sizes


def test_ionised_carboxy_groups_count():
    monoanion = parse("OC(=O)CCC(=O)[O-]")
    assert (
        carboxy_count_verdict(monoanion, 2).reason == "has two carboxy groups, one of them ionised"
    )
    assert not carboxy_count_verdict(monoanion, 1)


@pytest.mark.parametrize(
    ("smiles", "one_skeleton", "counts"),
    [
        ("CNC(=O)CCC(=O)OC", False, [(1, 0, 1)]),
        ("CC(=O)NCC(N)=O", False, [(1, 0, 0), (1, 0, 0)]),
        ("O=C1CCC(=O)N1", False, [(0, 2, 0)]),
        ("NC(=O)CCN(C)CC(=O)O", False, [(1, 0, 1)]),
        ("NC(=O)CCN(C)CC(=O)O", True, [(1, 0, 0)]),
        ("NC(=O)COCC(=O)O", True, [(1, 0, 1)]),
        ("NC(=O)NCCNC(=O)OC", False, []),
    ],
)
def test_amidated_acids(smiles, one_skeleton, counts):
    for molecule in shuffled(smiles):
        acids = amidated_acids(molecule, one_skeleton=one_skeleton)
        assert sorted(tuple(map(len, acid)) for acid in acids) == counts
