from rewriting import shuffled

from molkind.chem.composition import elements
from molkind.chem.composition.elements import carbon_bond_verdict, composition, element_verdict
from molkind.chem.parsing import parse


def test_every_element_is_main_group_or_transition():
    assert len(elements.MAIN_GROUP | elements.TRANSITION_ELEMENTS) == 118
    assert not elements.MAIN_GROUP & elements.TRANSITION_ELEMENTS
    assert len(set(map(elements.element_name, elements.MAIN_GROUP))) == 50


def test_composition_counts_every_hydrogen():
    for molecule in shuffled("[2H]OC(=O)c1cc[nH]c1"):
        assert composition(molecule) == {"C": 5, "H": 5, "N": 1, "O": 2}


def test_a_counterion_is_contained_but_not_bonded_to_carbon():
    molecule = parse("FCC[NH3+].[Cl-]")
    verdict = element_verdict(molecule, elements.HALOGENS, "halogen")
    assert verdict.reason == "contains chlorine and fluorine (halogen)"
    assert sorted(molecule.symbols[atom] for atom in verdict.atoms) == ["Cl", "F"]
    assert carbon_bond_verdict(molecule, ["F"], "fluorine").reason == "has one carbon-fluorine bond"
    assert not carbon_bond_verdict(molecule, ["Cl"], "chlorine")
    assert element_verdict(molecule, ["Fe"], "iron").reason == "contains no iron"
