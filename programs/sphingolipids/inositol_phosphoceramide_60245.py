"""A sphingoid base with an N-acyl group and phosphoinositol-based at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:60245", "inositol phosphoceramide", exact=True, scope="is", within="phosphosphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, acyl="acyl", head="phosphoinositol-based", charge=0)
