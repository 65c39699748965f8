"""Glycerophosphoinositols with free phosphate groups on the inositol, by their number."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.glycerolipids import glycerol_with, glycerolipids
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.wording import counted

FREE_PHOSPHATE = "P(=O)([OX1-,OX2H1])([OX1-,OX2H1])OC1C(O)C(O)C(O)C(O)C1O"


@series(exact=True, scope="is", screen=FREE_PHOSPHATE, rows=[
    row("CHEBI:35771", "glycerophosphoinositol phosphate", "any", None, 0, within="glycerophosphoinositol"),
    row("CHEBI:18179", "phosphoinositide", "acyl", None, 0, within="phosphatidylinositol"),
    row("CHEBI:28765", "phosphatidylinositol phosphate", "acyl", None, 0, within="phosphoinositide"),
    row("CHEBI:26036", "phosphatidylinositol monophosphate", "acyl", 1, 0, within="phosphatidylinositol phosphate"),
    row("CHEBI:37328", "phosphatidylinositol bisphosphate", "acyl", 2, 0, within="phosphatidylinositol phosphate"),
    row("CHEBI:60169", "phosphatidylinositol trisphosphate", "acyl", 3, 0, within="phosphatidylinositol phosphate"),
    row("CHEBI:83189", "phosphatidylinositol monophosphate(3-)", "acyl", 1, -3, within="glycerolipid"),
    row("CHEBI:83191", "phosphatidylinositol bisphosphate(5-)", "acyl", 2, -5, within="glycerolipid"),
    row("CHEBI:83193", "phosphatidylinositol trisphosphate(7-)", "acyl", 3, -7, within="glycerolipid"),
])  # fmt: skip
def classify(molecule: Molecule, chains: str, phosphates: int | None, charge: int) -> Verdict:
    """If the number of phosphate groups is given, the inositol may bear nothing else."""
    found = len(molecule.anchors(FREE_PHOSPHATE))
    if not found or phosphates not in (None, found):
        return no(f"has {counted(found, 'free phosphate group')} on inositol")
    # Phosphoinositol has 16 atoms, and each phosphate adds four.
    sizes = (len(head.atoms) for unit in glycerolipids(molecule) for head in unit.heads)
    if phosphates and 16 + 4 * phosphates not in sizes:
        return no("has more than phosphate groups on its inositol")
    return glycerol_with(molecule, chains, chains, based_on("phosphoinositol"), charge=charge)
