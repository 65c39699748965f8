"""A cation of one transition element alone: an atom or, as with mercury, a chain of them."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.elements import TRANSITION_ELEMENTS, composition, element_verdict


@program(
    "CHEBI:33515", "transition element cation", exact=True, scope="is", within="inorganic cation"
)
def classify(molecule: Molecule) -> Verdict:
    if len(composition(molecule)) > 1:
        return no("has more than one element")
    return element_verdict(molecule, TRANSITION_ELEMENTS, "transition element")
