import pytest
from rewriting import shuffled

from molkind.chem.lipids.prostanoids import is_natural, prostanoids
from molkind.chem.parsing import parse


@pytest.mark.parametrize(
    ("ring", "name"),
    [
        ("C=CC(=O)", "A"),
        ("C(=O)CC(O)", "D"),
        ("C(O)CC(=O)", "E"),
        ("C(O)CC(O)", "F"),
        ("C(OO2)CC2", "H"),
        ("C(=O)C=C", "J"),
        ("CCC", ""),
        ("OC(O)CC(O)", "thromboxane B"),
    ],
)
def test_rings(ring, name):
    for molecule in shuffled(f"CCCCCC(O)C=CC1{ring}C1CC=CCCCC(=O)O"):
        assert [unit[1:] for unit in prostanoids(molecule)] == [(name, 8)]


def test_a_jasmonate_precursor_has_too_short_a_tail():
    assert not prostanoids(parse("CCC=CCC1C(=O)C=CC1CCCCCCCC(=O)O"))


@pytest.mark.parametrize(("c8", "natural"), [("[C@@H]", True), ("[C@H]", False), ("C", False)])
def test_an_isoprostane_has_the_ring_but_not_the_configuration(c8, natural):
    for molecule in shuffled(f"CCCCCC(O)C=C[C@@H]1{c8}(CCCCCCC(=O)O)C(O)CC1O", 5):
        (unit,) = prostanoids(molecule)
        assert (unit.ring, is_natural(unit)) == ("F", natural)
