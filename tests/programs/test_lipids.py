import pytest

from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options

CHOLINE = "P(=O)([O-])OCC[N+](C)(C)C"


@pytest.fixture(scope="module")
def classifier():
    classifier = Classifier(Options(method="programs"))
    yield classifier
    classifier.close()


@pytest.mark.parametrize(
    ("smiles", "inside", "outside"),
    [
        (
            "CCCCCCCCCCCCCC(=O)O",
            {"long-chain fatty acid", "straight-chain saturated fatty acid"},
            {"icosanoid", "branched-chain fatty acid", "fatty acid anion"},
        ),
        ("CCCCCCCCCCCCCC(=O)[O-]", {"long-chain fatty acid anion"}, {"fatty acid"}),
        ("CCCCCCCCCCCCCCCCCCCC(=O)O", {"long-chain fatty acid"}, {"icosanoid"}),
        (
            f"CCCCCCCCCCCCCC(=O)OC[C@H](CO{CHOLINE})OC(=O)CCCCCCCCCCCCC",
            {"phosphatidylcholine", "1,2-diacyl-sn-glycero-3-phosphocholine"},
            {"lysophosphatidylcholine", "ether lipid"},
        ),
        (
            f"CCCCCCCCCCCCCC(=O)OCC(CO{CHOLINE})OC(=O)CCCCCCCCCCCCC",
            {"phosphatidylcholine"},
            {"1,2-diacyl-sn-glycero-3-phosphocholine"},
        ),
        (
            f"CCCCCCCCCCCCCCCC(O)C(CO{CHOLINE})NC(=O)CCCCCCCCCCC",
            {"sphingomyelin"},
            {"glycerolipid"},
        ),
    ],
)
def test_size_charge_and_configuration_decide_the_class(classifier, smiles, inside, outside):
    names = {found.name for found in classifier.classify([parse(smiles)])[0].classes}
    assert inside <= names and not outside & names
