"""A sphingomyelin whose base and N-acyl group have in all 44 carbons and no C=C bonds."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import ceramide_composition


@program("CHEBI:72537", "sphingomyelin 44:0", exact=True, scope="is", within="sphingomyelin")
def classify(molecule: Molecule) -> Verdict:
    return ceramide_composition(molecule, "44:0")
