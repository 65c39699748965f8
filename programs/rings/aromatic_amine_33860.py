"""An amine whose nitrogen is bonded directly to an aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.nitrogen import AMINO


@program(
    "CHEBI:33860",
    "aromatic amine",
    exact=True,
    scope="contains",
    within="organic aromatic compound",
    screen="[NX3]c",
)
def classify(molecule: Molecule) -> Verdict:
    amines = molecule.anchors(AMINO)
    if atoms := [atom for pair in molecule.matches("[NX3]c") if pair[0] in amines for atom in pair]:
        return yes("has an amino group on an aromatic ring", atoms)
    return no("has no amino group on an aromatic ring")
