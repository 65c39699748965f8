"""A steroid with a hydroxy group on the alpha face of C-16."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import HYDROXY
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:16799",
    "16alpha-hydroxy steroid",
    exact=True,
    scope="contains",
    within="16-hydroxy steroid",
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if {8, 13, 14} <= set(steroid.methyl_sites) and steroid.configuration(10) != "beta":
            return no(
                "is a meroterpenoid of the mirror-image series, whose faces are named the other way",
                steroid.atoms,
            )
    return steroid_bearing(molecule, "hydroxy group", HYDROXY, 16, face="alpha")
