"""A lipopeptide that also has a cyclic sugar residue. A lone small lactam is no peptide component."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.residues import peptides
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:59375",
    "glycopeptidolipid",
    exact=True,
    scope="is",
    within=("lipopeptide", "carbohydrate derivative"),
)
def classify(molecule: Molecule) -> Verdict:
    lactams = molecule.anchors("[C;r4,r5,r6,r7](=O)@[#7]")
    if all(bond.carbon in lactams for peptide in peptides(molecule) for bond in peptide.bonds):
        return no("has only a small lactam ring, not a peptide chain", lactams)
    return pick(
        carbohydrate_residues(molecule),
        "sugar ring on its lipopeptide",
        lambda sugar: sugar.form in ("pyranose", "furanose"),
    )
