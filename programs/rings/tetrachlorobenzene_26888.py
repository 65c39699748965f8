"""A compound with a benzene ring that has four chloro groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:26888", "tetrachlorobenzene", exact=True, scope="contains", screen="c1ccccc1.Cl.Cl.Cl.Cl"
)
def classify(molecule: Molecule) -> Verdict:
    return benzene(molecule).bearing("chloro group", "Cl", count=4).decide()
