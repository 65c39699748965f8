"""A mineral nutrient, or a metal sulfide, borate or silicate."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import METALS, elements_among
from molkind.chem.composition.salts import anion_verdict


@program("CHEBI:46662", "mineral", exact=False, scope="assembly", within="salt")
def classify(molecule: Molecule) -> Verdict:
    if nutrient := molecule.verdict("mineral nutrient"):
        return nutrient
    if "C" in molecule.elements or not elements_among(molecule, METALS):
        return no("is not an inorganic salt of a metal")
    return anion_verdict(molecule, "sulfide, borate or silicate", "[SD0]", "[B,Si](O)(O)O")
