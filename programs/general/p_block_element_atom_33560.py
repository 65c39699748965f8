"""An atom of a p-block element."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.composition.elements import P_BLOCK, element_verdict


@program(
    "CHEBI:33560", "p-block element atom", exact=True, scope="is", within="main group element atom"
)
def classify(molecule: Molecule) -> Verdict:
    return element_verdict(molecule, P_BLOCK, "p-block element")
