import pytest

from molkind.chem.parsing import parse
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Options
from molkind.programs.registry import Registry


@pytest.fixture(scope="module")
def assert_classes():
    """Checks the shipped programs' answer. Every name must have a program, or the check is void."""
    known = {declared.name for declared in Registry().declarations.values()}
    classifier = Classifier(Options(method="programs"))

    def check(smiles, inside, outside):
        assert not {*inside, *outside} - known
        names = {found.name for found in classifier.classify([parse(smiles)])[0].classes}
        assert not set(inside) - names
        assert not set(outside) & names

    yield check
    classifier.close()
