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
        ("C1CCC2CCCCC2C1", ["carbobicyclic compound"], ["macrocycle", "naphthalenes"]),
    ],
)
def test_ring_classes(classifier, smiles, member_of, outside):
    (result,) = classifier.classify([parse(smiles)])
    assert [name for name in member_of + outside if name in result] == member_of
