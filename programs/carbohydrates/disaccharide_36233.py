"""An oligosaccharide of two residues, neither of them an alditol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:36233", "disaccharide", exact=True, scope="is", within="oligosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of exactly two sugar residues, neither an alditol",
        lambda glycan: glycan.size == 2 and all(s.kind != "alditol" for s in glycan.residues),
    )
