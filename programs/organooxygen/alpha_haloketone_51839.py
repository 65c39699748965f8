"""Has a ketone group with a halogen on the next carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:51839", "alpha-haloketone", exact=True, scope="contains", within="haloketone")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ketone group| with a halogen on the next carbon", "[#6X3](=O)([#6])C[F,Cl,Br,I]"
    )
