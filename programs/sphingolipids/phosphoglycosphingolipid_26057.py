"""A glycosphingolipid with a phosphate ester in its head."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program(
    "CHEBI:26057",
    "phosphoglycosphingolipid",
    exact=True,
    scope="is",
    within=("acidic glycosphingolipid", "phosphosphingolipid"),
)
def classify(molecule: Molecule) -> Verdict:
    return sphingoid_with(molecule, head="phosphate-based", charge=0)
