"""Has an aldoxime group on a non-aromatic carbon."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:82744", "aliphatic aldoxime", exact=True, scope="contains", within="aldoxime")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "aldoxime group| on a non-aromatic carbon", "[NX2](=[C;H2,$([CH]C)])[OH]"
    )
