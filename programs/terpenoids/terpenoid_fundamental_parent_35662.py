"""A bare, saturated terpenoid skeleton, from which others are named."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:35662", "terpenoid fundamental parent", exact=False, scope="is", within="isoprenoid"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("*=,#,:*") or molecule.has("[!#6;!R]"):
        return no("is unsaturated, or has groups on its skeleton")
    return yes("is a saturated terpenoid skeleton that bears no group", molecule.atoms)
