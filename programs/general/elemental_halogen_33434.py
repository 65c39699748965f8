"""Consists of one halogen alone."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import HALOGENS, elements_among


@program(
    "CHEBI:33434", "elemental halogen", exact=True, scope="is", within="elemental molecular entity"
)
def classify(molecule: Molecule) -> Verdict:
    if elements_among(molecule, HALOGENS):
        return yes("consists of one halogen alone")
    return no("contains no halogen")
