"""The shipped programs for steroids, terpenoids, flavonoids and peptides, as users meet them."""

import pytest

from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options

PREGNANOLONE = "CC(=O)[C@H]1CC[C@H]2[C@@H]3CC[C@@H]4C[C{}H](O)CC[C@]4(C)[C@H]3CC[C@]12C"


@pytest.fixture(scope="module")
def classes_of():
    classifier = Classifier(Options(method="programs"))
    yield lambda text: {one.name for one in classifier.classify([parse(text)])[0].classes}
    classifier.close()


@pytest.mark.parametrize(
    ("structure", "member_of", "not_member_of"),
    [
        (PREGNANOLONE.format("@"), "3alpha-hydroxy steroid", "3beta-hydroxy steroid"),
        (PREGNANOLONE.format("@@"), "3beta-hydroxy steroid", "3alpha-hydroxy steroid"),
        ("CCC(=O)OC1CCC2(C)C(C1)CCC1C2CCC2(C)C1CCC2C(C)CCCC(C)C", "sterol ester", "sterol"),
        ("CCC(=O)OC1CCC2(C)C(C1)CCC1C2CCC2(C)C1CCC2C(C)=O", "steroid ester", "sterol ester"),
        ("CC(C)C1CCC2(C)C1CCC1(C)C2CCC2C3(C)CCCC(C)(C)C3CCC21C", "hopanoid", "steroid"),
        ("O=c1c(-c2ccccc2)coc2cc(O)ccc12", "7-hydroxyisoflavones", "flavones"),
        ("CC1CCC2(O1)C(C)=CCCC2(C)C", "isoprenoid", "monoterpene"),
        ("CC=C(C)C=CC=C(C)C=CC1=C(C)CCCC1(C)C", "diterpene", "sesquiterpenoid"),
        ("Cc1cc(O)cc2cc3c(c(O)c12)C(=O)c1c(O)cc(O)cc1C3=O", "polyketide", "tetracyclines"),
        ("O=C1CC(=O)C2=COC=CC2=C1", "azaphilone", "coumarins"),
        ("O=C1NC(=O)c2c1c1c3ccccc3[nH]c1c1[nH]c3ccccc3c21", "indolocarbazole", "lignan"),
        ("CC(C)(C)CC(C)(C)c1ccc(OCCO)cc1", "aromatic ether", "isoprenoid"),
        ("NCC(=O)N1CCCC1C(=O)NC(C)C(=O)O", "tripeptide", "dipeptide"),
        (
            "InChI=1S/C5H10N2O3/c1-3(6)5(10)7-2-4(8)9/h3H,2,6H2,1H3,(H,7,10)(H,8,9)",
            "dipeptide",
            "imidic acid",
        ),
        ("NCC(=O)NC(C)C(=O)NCC(=O)NC(CO)C(=O)O", "tetrapeptide", "tripeptide"),
        ("CC1OC(=O)C(C)NC(=O)C(C)OC(=O)C(C)NC1=O", "cyclodepsipeptide", "dipeptide"),
        ("CC(=O)N[C@@H](CO)C(=O)OC", "L-serine derivative", "peptide"),
        ("[NH3+]CC(=O)NC(C)C(=O)[O-]", "dipeptide zwitterion", "dipeptide"),
        ("C[N+](C)(C)C(C)C(=O)[O-]", "amino-acid betaine", "amino acid"),
        ("O=C1NC(C)C(=O)N2CCCC12", "2,5-diketopiperazines", "tripeptide"),
    ],
)
def test_classes(classes_of, structure, member_of, not_member_of):
    found = classes_of(structure)
    assert member_of in found
    assert not_member_of not in found
