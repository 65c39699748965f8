"""The chloride, hydroxide, sulfate, carbonate or phosphate of a nutrient metal."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.elements import METALS, TRANSITION_ELEMENTS, elements_among
from molkind.chem.salts import anion_verdict, cation_verdict

ANIONS = ("[ClD0]", "[OH-]", "S(=O)(=O)([OD1])[OD1]", "C(=O)([OD1])[OD1]")


@program("CHEBI:167164", "mineral nutrient", exact=False, scope="assembly", within="salt")
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[#6;!H0]") or elements_among(molecule, TRANSITION_ELEMENTS):
        return no("is organic, or a salt of a transition metal")
    phosphate = anion_verdict(molecule, "phosphate", "P(=O)([OD1])([OD1])[OD1]")
    if phosphate and elements_among(molecule, METALS):
        return phosphate
    if not anion_verdict(molecule, "a common anion", *ANIONS):
        return no("is no chloride, hydroxide, sulfate, carbonate or phosphate of a metal")
    return cation_verdict(molecule, "a nutrient metal", "[Ca,Mg,K,Ba,Al]")
