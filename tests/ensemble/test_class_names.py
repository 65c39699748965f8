"""Finding a class by what a user calls it."""

import pickle

import pytest

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options


@pytest.fixture(scope="module")
def classifier():
    return Classifier()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("amino acids", "amino acid"),
        ("β-lactam", "beta-lactam"),
        ("Beta Lactams", "beta-lactam"),
        ("sulphonamide", "sulfonamide"),
        ("triacylglycerol", "triglyceride"),
        ("piperazine", "piperazines"),
        ("chebi:9664", "triglyceride"),
    ],
)
def test_spellings_and_synonyms_lead_to_the_class(classifier, text, name):
    assert classifier.hierarchy.names[classifier.resolve(text)] == name
    assert classifier.search(text)[0] == classifier.resolve(text)


def test_a_search_goes_on_to_names_that_hold_the_text(classifier):
    names = [classifier.hierarchy.names[term] for term in classifier.search("β-lactam")]
    assert "beta-lactam antibiotic" in names
    assert classifier.search(" ") == classifier.search("qqqq") == []


@pytest.mark.parametrize("text", ["antioxidant", "CHEBI:22586"])
def test_what_chebi_has_is_not_called_unknown(classifier, text):
    with pytest.raises(MolkindError, match=r"ChEBI has antioxidant .* does not cover it"):
        classifier.resolve(text)


def test_membership_is_never_silently_false(classifier):
    result = pickle.loads(pickle.dumps(classifier.classify([parse("CN1CCNCC1")])[0]))
    assert "piperazine" in result
    assert "Steroids" not in result
    with pytest.raises(MolkindError, match="Did you mean 'piperazines'"):
        assert "piperazne" in result
    [narrow] = Classifier(Options(classes=("steroid",))).classify([parse("CN1CCNCC1")])
    assert "steroid" not in narrow
    with pytest.raises(MolkindError, match="not among the classes that were asked for"):
        assert "piperazine" in narrow
