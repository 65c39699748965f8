"""A triterpenoid like lanostane, with C-13 and C-14 inverted."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:83211", "tirucallane triterpenoid", exact=False, scope="contains", within="triterpenoid"
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if steroid.methyl_sites == (4, 4, 10, 13, 14) and steroid.configuration(13) == "alpha":
            return yes("has a 13alpha,14beta-lanostane (tirucallane) skeleton", steroid.atoms)
    return no("has no 13alpha,14beta-lanostane skeleton")
