"""A ceramide whose base and N-acyl group have in all 34 carbons and no C=C bonds, and two
hydroxy groups.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import ceramide_composition, sphingoid_with


@program("CHEBI:137568", "Cer(d34:0)", exact=True, scope="is", within="N-acylsphingoid")
def classify(molecule: Molecule) -> Verdict:
    headed = sphingoid_with(molecule, head="H")
    return ceramide_composition(molecule, "d34:0") if headed else headed
