"""A 3beta-hydroxy steroid with a double bond between C-5 and C-6 in ring B."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_positions import steroid_bearing
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:1722",
    "3beta-hydroxy-Delta(5)-steroid",
    exact=True,
    scope="contains",
    within="3-hydroxy steroid",
)
def classify(molecule: Molecule) -> Verdict:
    genus = steroid_bearing(molecule, "hydroxy group", HYDROXY, 3, face="beta")
    if not genus:
        return genus
    for steroid in steroids(molecule):
        # Vitamin D has a 5,6 double bond too, but no ring B.
        if "seco" not in steroid.modification and (bond := steroid.double_bond(5, 6)):
            atoms = bond + genus.atoms
            return yes(
                "has a 3beta-hydroxy group and a C-5=C-6 double bond on a steroid skeleton", atoms
            )
    return no("has no double bond between C-5 and C-6 in a closed ring B")
