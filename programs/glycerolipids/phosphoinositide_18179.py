"""A phosphatidylinositol with further phosphates on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.glycerolipids import glycerol_with
from molkind.chem.wording import counted


@program("CHEBI:18179", "phosphoinositide", exact=True, scope="is", within="phosphatidylinositol")
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.anchors("P(=O)([OX1-,OX2H1])([OX1-,OX2H1])OC1C(O)C(O)C(O)C(O)C1O")
    if not phosphates:
        return no(f"has {counted(len(phosphates), 'free phosphate group')} on inositol")
    return glycerol_with(molecule, "acyl", "acyl", "phosphoinositol-based", charge=0)
