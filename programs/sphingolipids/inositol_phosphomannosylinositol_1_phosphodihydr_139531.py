"""An inositol phosphomannosylinositol phosphoceramide whose base is sphinganine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:139531",
    "inositol phosphomannosylinositol-1-phosphodihydroceramide",
    exact=True,
    scope="is",
    within="inositol phosphomannosylinositol phosphoceramide",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, base="sphinganine", acyl="acyl", charge=0)
