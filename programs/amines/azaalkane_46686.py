"""A saturated chain of carbon and nitrogen atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:46686",
    "azaalkane",
    exact=True,
    scope="is",
    within=("organic amino compound", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[!#6;!#7;!#1]"):
        return no("has heteroatoms other than nitrogen", atoms)
    if atoms := molecule.find("[R]", "*=,#*"):
        return no("has a ring or an unsaturated bond", atoms)
    return yes("is a saturated chain of carbon and nitrogen atoms", molecule.find("N"))
