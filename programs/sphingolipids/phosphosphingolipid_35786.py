"""A sphingoid base with phosphate-based at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:35786", "phosphosphingolipid", exact=True, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, head="phosphate-based", charge=0)
