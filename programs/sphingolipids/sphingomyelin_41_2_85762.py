"""A sphingomyelin whose base and N-acyl group have in all 41 carbons and two C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import ceramide_composition


@program("CHEBI:85762", "sphingomyelin 41:2", exact=True, scope="is", within="sphingomyelin")
def classify(molecule: Molecule) -> Verdict:
    return ceramide_composition(molecule, "41:2")
