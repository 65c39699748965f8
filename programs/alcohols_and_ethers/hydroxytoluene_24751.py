"""A benzene ring that bears a methyl group and a hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene
from molkind.chem.rings.substituents import bears


@program(
    "CHEBI:24751", "hydroxytoluene", exact=True, scope="contains", within=("toluenes", "phenols")
)
def classify(molecule: Molecule) -> Verdict:
    rings = benzene(molecule).pick(is_free, "only within a larger ring system")
    return rings.bearing_all(bears("methyl", times=1), bears("hydroxy")).decide()
