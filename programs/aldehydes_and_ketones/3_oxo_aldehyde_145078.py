"""An aldehyde with a ketone group at C-3."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:145078", "3-oxo aldehyde", exact=True, scope="contains", within=("aldehyde", "ketone")
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("O=[CX3H1]C[CX3](=O)[#6]"):
        return yes("has a ketone group at C-3 of an aldehyde", atoms)
    return no("has aldehyde and ketone groups, but not in a 1,3 relation")
