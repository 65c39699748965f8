"""A dicarboxylic acid with both carboxy groups on one unfused pyrrole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.substituents import bears


@program(
    "CHEBI:59197",
    "pyrroledicarboxylic acid",
    exact=True,
    scope="is",
    within="dicarboxylic acid",
)
def classify(molecule: Molecule) -> Verdict:
    pyrroles = ring(molecule, "pyrrole", "N1CCCC1").unfused().aromatic()
    return pyrroles.bearing_all(bears("carboxy", times=2)).decide()
