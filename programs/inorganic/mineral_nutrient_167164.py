"""Suggested by a metal phosphate, a common inorganic salt of Ca, Mg, K, Ba or Al, or an alkanoate
of Ca or Mg: the salts that ChEBI files here, not all of them nutrients.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import METALS, TRANSITION_ELEMENTS, elements_among
from molkind.chem.composition.salts import anion_verdict, cation_verdict

ANIONS = ("[ClD0]", "[OH-]", "S(=O)(=O)([OD1])[OD1]", "C(=O)([OD1])[OD1]")


@program("CHEBI:167164", "mineral nutrient", exact=False, scope="assembly", within="salt")
def classify(molecule: Molecule) -> Verdict:
    if elements_among(molecule, TRANSITION_ELEMENTS | {"N", "Si"}):
        return no("is a silicate, or has nitrogen or a transition metal")
    if molecule.has("[#6;!H0]"):
        if molecule.has("[$([#6;!X4;!$(C(=O)[O-])]),$([CX4][!#6])]") or not molecule.has(
            "C(=O)[O-]"
        ):
            return no("is organic, and no salt of a plain alkanoic acid")
        return cation_verdict(molecule, "calcium or magnesium", "[Ca,Mg]")
    phosphate = anion_verdict(molecule, "phosphate", "P(=O)([OD1])([OD1])[OD1]")
    if phosphate and elements_among(molecule, METALS):
        return phosphate
    if not anion_verdict(molecule, "a common anion", *ANIONS):
        return no("is no chloride, hydroxide, sulfate, carbonate or phosphate of a metal")
    return cation_verdict(
        molecule, "calcium, magnesium, potassium, barium or aluminium", "[Ca,Mg,K,Ba,Al]"
    )
