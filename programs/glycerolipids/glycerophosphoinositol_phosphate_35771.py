"""A glycerophosphoinositol with further phosphates on inositol, with no net charge."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.glycerolipids import glycerol_with
from molkind.chem.wording import counted


@program(
    "CHEBI:35771",
    "glycerophosphoinositol phosphate",
    exact=True,
    scope="is",
    within="glycerophosphoinositol",
)
def classify(molecule: Molecule) -> Verdict:
    phosphates = molecule.anchors("P(=O)([OX1-,OX2H1])([OX1-,OX2H1])OC1C(O)C(O)C(O)C(O)C1O")
    if not phosphates:
        return no(f"has {counted(len(phosphates), 'free phosphate group')} on inositol")
    return glycerol_with(molecule, "any", "any", "phosphoinositol-based", charge=0)
