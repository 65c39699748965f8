"""Contains a s-block element."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import S_BLOCK, elements_among, named_elements


@program(
    "CHEBI:33674",
    "s-block molecular entity",
    exact=True,
    scope="assembly",
    within="main group molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if present := elements_among(molecule, S_BLOCK):
        return yes(f"contains {named_elements(present)} (s-block element)")
    return no("contains no s-block element")
