"""A sphingomyelin whose base and N-acyl group have in all 39 carbons and one C=C bond."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import ceramide_composition


@program("CHEBI:85761", "sphingomyelin 39:1", exact=True, scope="is", within="sphingomyelin")
def classify(molecule: Molecule) -> Verdict:
    return ceramide_composition(molecule, "39:1")
