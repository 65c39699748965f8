"""The shipped programs for carbohydrates, nucleotides and peptides, as a user meets them."""

import pytest
from rewriting import rewritings

RIBOSYL = "C[C@H]1O[C@@H]({})[C@H](O)[C@@H]1O"
ADENOSINE = RIBOSYL.format("n2cnc3c(N)ncnc32")
GALACTOSYL = "[C@@H]2O[C@H](CO)[C@H](O)[C@H](O)[C@H]2O"
LACTOSYL = f"C1O[C@H](CO)[C@@H](O{GALACTOSYL})[C@H](O)[C@H]1O"


@pytest.mark.parametrize(
    ("smiles", "member", "outsider"),
    [
        (f"CCO{GALACTOSYL}", "beta-D-galactoside", "beta-D-glucoside"),
        ("CCO[C@@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O", "beta-D-glucoside", "alpha-glucoside"),
        ("CCO[C@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O", "alpha-D-galactoside", "beta-D-galactoside"),
        ("CCOC1OC(CO)C(O)C(O)C1O", "hexoside", "glucoside"),
        (f"O{LACTOSYL}", "glycosylglucose", "glycoside"),
        (f"O{LACTOSYL}", "beta-D-galactoside", "disaccharide derivative"),
        (f"CO{LACTOSYL}", "glycoside", "disaccharide"),
        ("O=CC(O)C(O)C(O)CO", "aldopentose", "carbohydrate derivative"),
        ("CCCCCCCC(=O)OCC(O)COP(=O)(O)O", "glycerol phosphate", "phospho sugar"),
        ("O=C1OC2C(O)C(O)OC2C1O", "lactone", "O-acyl carbohydrate"),
        (f"OP(=O)(O)O{ADENOSINE}", "purine ribonucleoside monophosphate", "nucleoside"),
        (f"OP(=O)(O)O{ADENOSINE}P(=O)(O)O", "adenosine bisphosphate", "ribonucleoside monophosphate"),
        ("OP(=O)(O)O" + RIBOSYL.format("n2c[n+](C)c3c2nc(N)[nH]c3=O"), "nucleoside 5'-phosphate", "nucleoside"),
        ("OP(=O)(O)O" + RIBOSYL.format("n2c[nH+]c3c2nc(N)[nH]c3=O"), "N-glycosyl compound", "nucleotide"),
        (f"OC(=O)c1ccc[n+](c1)C1OC(C(O)C1O)COP(=O)(O)OP(=O)(O)O{ADENOSINE}", "dinucleotide", "nucleoside"),
        ("CC(=O)N[C@@H](CO)C(=O)O", "L-serine derivative", "cysteine derivative"),
        ("NCCC(=O)NC(CCSC)C(=O)O", "dipeptide", "methionine derivative"),
        ("CNCC(=O)[O-]", "alpha-amino-acid anion", "amino acid"),
        ("CN(CC(=O)[O-])C(=N)N", "monocarboxylic acid anion", "alpha-amino-acid anion"),
    ],
)  # fmt: skip
def test_one_centre_or_one_group_decides_the_class(assert_classes, smiles, member, outsider):
    for text in rewritings(smiles):
        assert_classes(text, [member], [outsider])
