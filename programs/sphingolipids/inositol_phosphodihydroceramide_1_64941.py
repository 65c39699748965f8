"""Sphinganine with an N-acyl group and phospho-1D-myo-inositol at C-1, with a charge of 1-."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:64941",
    "inositol phosphodihydroceramide(1-)",
    exact=True,
    scope="is",
    within=("inositol phosphoceramide(1-)", "sphinganine-based sphingolipid"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(
        molecule, base="sphinganine", acyl="acyl", head="phospho-1D-myo-inositol", charge=-1
    )
