"""Has a hydroxy group on a carbon-carbon double bond, those of pyrones and tropones included."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict

# RDKit reads these rings as aromatic.
RING_ENOLS = (
    "[OX2H1][c;$(c1c(=O)cco[cx2]1),$(c1c(=O)occ[cx2]1),$(c1[cx2]c(=O)occ1)]",
    "[OX2H1][c;$(c1c(=O)ccccc1),$(c1cc(=O)cccc1),$(c1ccc(=O)ccc1)]",
)


@program(
    "CHEBI:33823",
    "enol",
    exact=True,
    scope="contains",
    within="organic hydroxy compound",
    screen="[OX2H1][#6X3]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "hydroxy group| on a carbon-carbon double bond", "[OX2H1][#6X3]=[#6]", *RING_ENOLS
    )
