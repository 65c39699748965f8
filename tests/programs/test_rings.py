import pytest

from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options


@pytest.fixture(scope="module")
def classifier():
    classifier = Classifier(Options(method="programs"))
    yield classifier
    classifier.close()


@pytest.mark.parametrize(
    ("smiles", "member_of", "outside"),
    [
        ("CN1CCCC1c1cccnc1", ["pyridines", "pyrrolidines", "ring assembly"], ["biaryl"]),
        ("Oc1cccc2cccnc12", ["hydroxyquinoline", "bicyclic compound"], ["pyridines", "benzenes"]),
        ("CC1CCNCC1", ["piperidines"], ["pyridines", "aromatic compound"]),
        ("NCCc1c[nH]c2ccc(O)cc12", ["tryptamines", "hydroxyindoles"], ["pyrroles"]),
        ("COc1ccc2sc(C)nc2c1", ["benzothiazoles", "aromatic ether"], ["thiazoles"]),
        ("Clc1ccc(Cc2ccc(Cl)cc2)cc1", ["monochlorobenzenes"], ["dichlorobenzene"]),
        ("CC1=CC2CCC1CC2", ["polycyclic olefin"], ["fused compound"]),
        ("C1CCC2(OC1)CCCCO2", ["spiroketal"], ["fused compound"]),
        ("O=C1CCCCCCCCCCO1", ["macrocyclic lactone"], ["gamma-lactone", "azamacrocycle"]),
        ("C1CCC2CCCCC2C1", ["carbobicyclic compound"], ["macrocycle", "naphthalenes"]),
        ("CC(=O)Oc1ccccc1", ["phenyl acetates"], ["aromatic ether", "phenols"]),
    ],
)
def test_ring_classes(classifier, smiles, member_of, outside):
    (result,) = classifier.classify([parse(smiles)])
    assert [name for name in member_of + outside if name in result] == member_of
