"""An oligosaccharide of four residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import free_glycans


@program("CHEBI:50126", "tetrasaccharide", exact=True, scope="is", within="oligosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of exactly four sugar residues",
        lambda glycan: glycan.size == 4,
    )
