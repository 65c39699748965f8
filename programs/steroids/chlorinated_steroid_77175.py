"""A steroid with a chloro group in any position."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:77175",
    "chlorinated steroid",
    exact=True,
    scope="contains",
    within="steroid",
    screen="Cl[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    if not steroids(molecule):
        return no("has no steroid skeleton")
    atoms = molecule.find("Cl[#6]")
    return yes("is a steroid with a chloro group", atoms) if atoms else no("has no chloro group")
