"""Glycerol with acyl and hydroxy in either order, and N-acylphosphoethanolamine-based at C-3,
with no net charge.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program(
    "CHEBI:85656",
    "N-acyllysophosphatidylethanolamine",
    exact=True,
    scope="is",
    within="glycerophospholipid",
)
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(
        molecule, "acyl", "H", "N-acylphosphoethanolamine-based", unordered=2, charge=0
    )
