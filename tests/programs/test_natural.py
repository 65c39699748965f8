"""The shipped programs for steroids, terpenoids, flavonoids and peptides, as users meet them."""

import pytest

from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options

PREGNANOLONE = "CC(=O)[C@H]1CC[C@H]2[C@@H]3CC[C@@H]4C[C{}H](O)CC[C@]4(C)[C@H]3CC[C@]12C"
LANOSTEROL = "CC(C)=CCCC(C)C1CCC2(C)C3=C(CCC12C)C1(C)CCC(O)C(C)(C)C1CC3"
BREVETOXIN_A = "C=C(C=O)CC1CC(O)C2OC3CC4(C)OC5C=CCC6OC7C(C)CC8OC9(C)CC(C)CC%10OC(=O)CC%10OC9CC8OC7CC=CCC6OC5CCCC4OC3CC2O1"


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
        ("COc1cc(CC(CO)C(CO)Cc2ccc(O)c(OC)c2)ccc1O", "lignan", "neolignan"),
        ("C=CCc1ccc(O)c(-c2ccc(O)c(CC=C)c2)c1", "neolignan", "lignan"),
        ("COc1ccc(C2Oc3c(OC)cc(C=O)cc3C2C)cc1OC", "neolignan", "lignan"),
        ("OCC(O)C(C=Cc1ccc(O)cc1)c1ccc(O)cc1", "norlignan", "lignan"),
        ("CCC(c1ccc(O)cc1)=C(CC)c1ccc(O)cc1", "stilbenol", "neolignan"),
        ("Cc1ccc(C)c(C)c1C", "tetramethylbenzene", "terpene"),
        ("Cc1ccc(C(C)C)cc1", "terpene", "terpenoid"),
        (BREVETOXIN_A, "polycyclic ether", "ciguatoxin"),
        (LANOSTEROL, "tetracyclic triterpenoid", "pentacyclic triterpenoid"),
        ("CC(C)CCCC(C)C1CCC2C3CC=C4CC(O)CCC4(C)C3CCC12C", "sterol", "tetracyclic triterpenoid"),
        ("O=C1c2ccccc2C(=O)c2occc12", "naphthofuran", "anthraquinone"),
        ("CN1CCC23c4c5ccc(O)c4OC2C(O)C=CC3C1C5", "oxacycle", "naphthofuran"),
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
