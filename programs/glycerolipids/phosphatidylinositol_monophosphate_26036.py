"""A phosphatidylinositol with one further phosphate on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.glycerolipids import glycerol_with, glycerolipids
from molkind.chem.wording import counted


@program(
    "CHEBI:26036",
    "phosphatidylinositol monophosphate",
    exact=True,
    scope="is",
    within="phosphatidylinositol phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.anchors("P(=O)([OX1-,OX2H1])([OX1-,OX2H1])OC1C(O)C(O)C(O)C(O)C1O")
    if len(phosphates) != 1:
        return no(f"has {counted(len(phosphates), 'free phosphate group')} on inositol, not one")
    # Phosphoinositol has 16 atoms, and each phosphate adds four.
    if all(
        len(head.atoms) != 16 + 4 * len(phosphates)
        for unit in glycerolipids(molecule)
        for head in unit.heads
    ):
        return no("has more than phosphate groups on its inositol")
    return glycerol_with(molecule, "acyl", "acyl", "phosphoinositol-based", charge=0)
