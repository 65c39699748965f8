from rewriting import shuffled

from molkind.chem.composition.isotopes import isotope_labels, nuclide_verdict
from molkind.chem.parsing import parse


def test_labels_are_told_apart_by_nuclide():
    for molecule in shuffled("[2H][13C]([2H])(C)O"):
        assert nuclide_verdict(molecule, "H", 2).reason == "has two deuterium atoms"
        assert nuclide_verdict(molecule, "C", 13).reason == "has one carbon-13 atom"
        assert not nuclide_verdict(molecule, "C", 14)


def test_natural_abundance_is_no_label():
    assert isotope_labels(parse("CCO")) == ()
