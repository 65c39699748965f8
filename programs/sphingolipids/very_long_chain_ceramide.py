"""A ceramide with a free hydroxy group at C-1 and an N-acyl chain of more than 22 carbons."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.picking import pick


@program(
    "CHEBI:144712",
    "N-(very-long-chain fatty acyl)-sphingoid base",
    exact=True,
    scope="is",
    within="N-acylsphingoid",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sphingoids(molecule),
        "sphingoid base with a free C-1 hydroxy group and an N-acyl chain of more than 22 carbons",
        lambda unit: unit.acyl and unit.acyl.length > 22 and unit.base.has(1, "[CH2][OH]"),
    )
