"""A ceramide whose base and N-acyl group have in all 38 carbons and one C=C bond, and two
hydroxy groups.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import ceramide_composition, sphingoid_with


@program("CHEBI:137570", "Cer(d38:1)", exact=True, scope="is", within="N-acylsphingoid")
def classify(molecule: Molecule) -> Verdict:
    headed = sphingoid_with(molecule, head="H")
    return ceramide_composition(molecule, "d38:1") if headed else headed
