"""A ceramide of a phytosphingoid base, which has oxygen at C-1, C-3 and C-4."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program(
    "CHEBI:139051",
    "phytoceramide",
    exact=True,
    scope="is",
    within=("phytoceramides", "N-acylsphingoid"),
)
def classify(molecule: Molecule) -> Verdict:
    for unit in sphingoids(molecule):
        if unit.acyl and {1, 3, 4} <= set(unit.oxygens) and not unit.base.kinds["oxo"]:
            return yes(f"has {unit.description}", unit.atoms)
    return no("lacks an N-acylated base with oxygen at C-1, C-3 and C-4")
