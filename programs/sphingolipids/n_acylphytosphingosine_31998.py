"""Phytosphingosine with an N-acyl group and H or glycosyl-based at C-1, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:31998", "N-acylphytosphingosine", exact=True, scope="is", within="phytoceramide")
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="phytosphingosine", acyl="acyl", head="H|glycosyl-based", charge=0
    )
