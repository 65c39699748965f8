"""A flavanone with exactly one methoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.flavonoids import flavonoid


@program(
    "CHEBI:38738", "monomethoxyflavanone", exact=True, scope="contains", within="methoxyflavanone"
)
def classify(molecule: Molecule) -> Verdict:
    return flavonoid(molecule, "flavanone").bearing("methoxy group", "O[CH3]", count=1).decide()
