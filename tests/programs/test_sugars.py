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


@pytest.mark.parametrize(
    ("smiles", "inside", "outside"),
    [
        ("Nc1ccc(cc1)C(=O)NCC(=O)O", ["glycine derivative"], ["peptide"]),
        ("CN(C)C1C(O)=C(C(N)=O)C(=O)C2(O)C(O)=C3C(=O)c4c(O)c(NC(=O)CN)ccc4CC3CC12", [], ["peptide"]),
        ("C1NC(=O)CNC(=O)CNC(=O)CNC1=O", ["homodetic cyclic peptide"], ["heterodetic cyclic peptide"]),
        ("NC1CCNC(=O)CNC(=O)CNC(=O)CNC1=O", ["heterodetic cyclic peptide"], ["homodetic cyclic peptide"]),
        ("Nc1nc(F)nc2c1ncn2[C@@H]1O[C@H](COP(=O)(O)O)[C@@H](O)[C@@H]1O", ["purine nucleotide"], ["adenyl nucleotide"]),
        ("CC1CCC(n2ccc(N)nc2=O)O1", ["pyrimidine deoxyribonucleoside"], ["ribonucleoside"]),
        ("O=C(O)C(=O)C(O)C(O)C(O)CO", ["carbohydrate acid", "ketoaldonic acid"], []),
        ("CCC(O)C(O)(O)C(O)(O)C(=O)O", [], ["carbohydrate acid", "ketoaldonic acid"]),
        ("CC(O)(CC(O)C(=O)O)C(=O)O", [], ["carbohydrate acid"]),
        (f"OP(=O)(O)O{ADENOSINE}", ["purine ribonucleoside 5'-monophosphate"], []),
    ],
)  # fmt: skip
def test_a_part_is_named_for_what_it_is(assert_classes, smiles, inside, outside):
    assert_classes(smiles, inside, outside)
