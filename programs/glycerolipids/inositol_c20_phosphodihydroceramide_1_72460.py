"""The natural sphingoid base d20:0 with an N-acyl group and phospho-1D-myo-inositol at C-1, with
a charge of 1-.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:72460",
    "inositol C20 phosphodihydroceramide(1-)",
    exact=True,
    scope="is",
    within="inositol phosphoceramide(1-)",
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule,
        base="n-d20:0",
        acyl="acyl",
        head="phospho-1D-myo-inositol",
        natural=True,
        charge=-1,
    )
