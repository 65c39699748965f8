"""A monocarboxylic acid whose carboxy group is on a carbon of an unfused pyrrole ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring
from molkind.chem.rings.substituents import bears


@program(
    "CHEBI:26454",
    "pyrrolecarboxylic acid",
    exact=True,
    scope="contains",
    within=("pyrroles", "monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    found = ring(molecule, "pyrrole").aromatic().unfused_but_for_macrocycles()
    return found.bearing_all(bears("carboxy", on="c", times=1)).decide()
