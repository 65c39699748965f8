import pytest
from rewriting import shuffled

from molkind.chem.groups.nitrogen import (
    PRIMARY_AMINO,
    SECONDARY_AMINO,
    TERTIARY_AMINO,
    nitrogen_kinds,
)
from molkind.chem.parsing import parse


@pytest.mark.parametrize(
    ("smiles", "kinds"),
    [
        ("NC(CCCNC(N)=N)C(=O)O", ["amino", "guanidine", "guanidine", "guanidine"]),
        ("Nc1ccc(cc1)S(N)(=O)=O", ["amino", "sulfonamide"]),
        ("CN1CCCC1c1cccnc1", ["amino", "aromatic"]),
        ("O=C1CCC(=O)N1CC(N)=O", ["amide", "imide"]),
        ("N#Cc1ccc(cc1)[N+](=O)[O-]", ["nitrile", "nitro"]),
        ("C[N+](C)([O-])CC[N+](C)(C)C", ["N-oxide", "ammonium"]),
        ("CN=[N+]=[N-]", ["azide"] * 3),
        ("CC=NO", ["oxime"]),
        ("CCO", []),
    ],
)
def test_each_nitrogen_has_one_kind(smiles, kinds):
    for molecule in (parse(smiles), *shuffled(smiles)):
        assert sorted(nitrogen_kinds(molecule).values()) == kinds


@pytest.mark.parametrize(
    ("smiles", "counts"),
    [("NCCCNCCCCN", [2, 1, 0]), ("CN(C)c1ccccc1", [0, 0, 1]), ("[2H]N([2H])C", [1, 0, 0])],
)
def test_degree_of_amino_groups(smiles, counts):
    patterns = (PRIMARY_AMINO, SECONDARY_AMINO, TERTIARY_AMINO)
    assert [len(parse(smiles).anchors(pattern)) for pattern in patterns] == counts
