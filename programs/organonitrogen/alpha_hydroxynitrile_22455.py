"""Has a nitrile group with a hydroxy group on the next carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:22455", "alpha-hydroxynitrile", exact=True, scope="contains", within="hydroxynitrile"
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "nitrile group| with a hydroxy group on the next carbon", "N#CC[OH]"
    )
