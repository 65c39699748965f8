"""An oligosaccharide of seven residues."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.carbohydrates import free_glycans
from molkind.chem.picking import pick


@program("CHEBI:53463", "heptasaccharide", exact=True, scope="is", within="oligosaccharide")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        free_glycans(molecule),
        "chain of exactly seven sugar residues",
        lambda glycan: glycan.size == 7,
    )
