"""A cycloalkane with NH in place of one or more of its CH2 groups."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:37949",
    "azacycloalkane",
    exact=True,
    scope="is",
    within=("organonitrogen heterocyclic compound", "monocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if others := frozenset(molecule.atoms) - molecule.find("[CX4H2;R]", "[NX3H1;R]"):
        return no("has more than a saturated ring of CH2 and NH groups", others)
    return yes("is a saturated ring of CH2 and NH groups", molecule.atoms)
