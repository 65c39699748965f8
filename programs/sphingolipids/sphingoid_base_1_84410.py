"""A free sphingoid base with hydroxy groups at C-1 and C-3, whose amino group is protonated."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.picking import pick


@program(
    "CHEBI:84410",
    "sphingoid base(1+)",
    exact=True,
    scope="is",
    within=("sphingoid", "cationic sphingoid"),
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sphingoids(molecule),
        "base with free hydroxy groups at C-1 and C-3",
        lambda unit: {1, 3} <= set(unit.oxygens) and unit.acyl is None and not unit.modified,
    )
