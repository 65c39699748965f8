"""A neutral molecule with separated charges, other than a nitro group or N-oxide."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.composition.charges import is_zwitterion
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:51151",
    "dipolar compound",
    exact=True,
    scope="is",
    within="organic molecule",
    screen="[+]",
)
def classify(molecule: Molecule) -> Verdict:
    if is_zwitterion(molecule):
        return yes("is neutral, with a positive and a negative charge", molecule.find("[!+0]"))
    return group_verdict(
        molecule,
        "pair",
        "[#7,#8,#15,#16,#33,#34;+]~[#6-,#7-]",
        "[O-][NX2+]",
        "[O-][N+;!$(N=O)]=C",
        where="of opposite charges on adjacent atoms",
    )
