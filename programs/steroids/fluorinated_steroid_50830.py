"""A steroid with a fluoro group in any position."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:50830",
    "fluorinated steroid",
    exact=True,
    scope="contains",
    within="steroid",
    screen="F[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    if not steroids(molecule):
        return no("has no steroid skeleton")
    atoms = molecule.find("F[#6]")
    return yes("is a steroid with a fluoro group", atoms) if atoms else no("has no fluoro group")
