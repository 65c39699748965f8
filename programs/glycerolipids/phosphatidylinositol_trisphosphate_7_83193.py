"""A phosphatidylinositol with three further phosphates on inositol, with a charge of 7-."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.glycerolipids import glycerol_with, glycerolipids
from molkind.chem.wording import counted


@program(
    "CHEBI:83193",
    "phosphatidylinositol trisphosphate(7-)",
    exact=True,
    scope="is",
    within="glycerolipid",
)
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.anchors("P(=O)([OX1-,OX2H1])([OX1-,OX2H1])OC1C(O)C(O)C(O)C(O)C1O")
    if len(phosphates) != 3:
        return no(f"has {counted(len(phosphates), 'free phosphate group')} on inositol, not three")
    # Phosphoinositol has 16 atoms, and each phosphate adds four.
    if all(
        len(head.atoms) != 16 + 4 * len(phosphates)
        for unit in glycerolipids(molecule)
        for head in unit.heads
    ):
        return no("has more than phosphate groups on its inositol")
    return glycerol_with(molecule, "acyl", "acyl", "phosphoinositol-based", charge=-7)
