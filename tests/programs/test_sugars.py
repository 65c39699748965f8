"""The shipped programs for carbohydrates, nucleotides and acyl-CoAs, as a user meets them."""

import pytest
from rewriting import rewritings

import molkind

ADENOSINE = "C[C@H]1O[C@@H](n2cnc3c(N)ncnc32)[C@H](O)[C@@H]1O"
PANTETHEINE = "SCCNC(=O)CCNC(=O)[C@H](O)C(C)(C)CO"
OCTANOYL_COA = f"CCCCCCCC(=O){PANTETHEINE}P(=O)(O)OP(=O)(O)O{ADENOSINE}P(=O)(O)O"


@pytest.mark.parametrize(
    ("smiles", "member", "outsider"),
    [
        ("CCO[C@@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O", "beta-D-galactoside", "beta-D-glucoside"),
        ("CCO[C@@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O", "beta-D-glucoside", "alpha-D-glucoside"),
        ("CCO[C@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O", "alpha-D-galactoside", "beta-D-galactoside"),
        ("CCOC1OC(CO)C(O)C(O)C1O", "hexoside", "glucoside"),
        ("O=CC(O)C(O)C(O)CO", "aldopentose", "carbohydrate derivative"),
        ("CCCCCCCC(=O)OCC(O)COP(=O)(O)O", "glycerol phosphate", "phospho sugar"),
        (f"OP(=O)(O)O{ADENOSINE}", "nucleotide", "nucleoside"),
        (
            f"OC(=O)c1ccc[n+](c1)C1OC(C(O)C1O)COP(=O)(O)OP(=O)(O)O{ADENOSINE}",
            "dinucleotide",
            "nucleoside",
        ),
        ("O=C1OC2C(O)C(O)OC2C1O", "lactone", "O-acyl carbohydrate"),
        (OCTANOYL_COA, "medium-chain fatty acyl-CoA", "acyl-CoA(4-)"),
    ],
)
def test_one_centre_or_one_group_decides_the_class(smiles, member, outsider):
    for text in rewritings(smiles):
        names = {found.name for found in molkind.classify(text, method="programs").classes}
        assert member in names
        assert outsider not in names
