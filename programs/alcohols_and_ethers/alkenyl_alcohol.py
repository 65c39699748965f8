"""An open-chain olefin that has no group but hydroxy, alkoxy, oxo and halogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ALDEHYDE, ETHER, HYDROXY, KETONE, OLEFIN, foreign_atoms
from molkind.chem.terpenoids.frames import carbon_frames


@program(
    "CHEBI:50582",
    "alkenyl alcohol",
    exact=True,
    scope="is",
    within=("aliphatic alcohol", "olefinic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[R]"):
        return no("has a ring", atoms)
    if atoms := foreign_atoms(molecule, HYDROXY, ETHER, KETONE, ALDEHYDE, "[F,Cl,Br,I]"):
        return no("has a group that would name it ahead of its alcohol", atoms)
    for frame in carbon_frames(molecule):
        if frame.count("[CX4][OH]") and frame.count(OLEFIN):
            return yes("has an alcohol group and a C=C bond on one open chain", frame.atoms)
    return no("has its alcohol group and its C=C bond on different chains")
