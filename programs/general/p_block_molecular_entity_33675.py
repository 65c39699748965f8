"""Contains a p-block element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import P_BLOCK, elements_among, named_elements


@program(
    "CHEBI:33675",
    "p-block molecular entity",
    exact=True,
    scope="assembly",
    within="main group molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if present := elements_among(molecule, P_BLOCK):
        return yes(f"contains {named_elements(present)} (p-block element)")
    return no("contains no p-block element")
