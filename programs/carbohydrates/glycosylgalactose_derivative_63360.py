"""A modified disaccharide with galactose at its reducing end.

Nitrogen or carbon may stand for O-2 of the galactose. Fucose is a sugar in its own right.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.carbohydrates import modified_glycans
from molkind.chem.sugars.residues import Sugar

# From C-2: D-galactopyranose with a carbon group in the place of O-2.
CARBON_FOR_O2 = "[#6][C@@H]1[C@@H](O)[C@@H](O)[C@@H]([CH2]O)O[CH]1O"


def is_galactose(molecule: Molecule, sugar: Sugar) -> bool:
    # A chain that runs on, at either end, is a longer skeleton than the sugar's.
    if sugar.link == "C" and sugar.anomeric_group not in molecule.anchors("c"):
        return False
    if sugar.carbons[-1] in molecule.anchors("C([#6])[#6]") or sugar.at(6) == "deoxy":
        return False
    return sugar.parent == "galactose" or any(
        match[1] == sugar.carbons[1] for match in molecule.matches(CARBON_FOR_O2)
    )


@program(
    "CHEBI:63360",
    "glycosylgalactose derivative",
    exact=True,
    scope="contains",
    within="disaccharide derivative",
)
def classify(molecule: Molecule) -> Verdict:
    for glycan in modified_glycans(molecule):
        if glycan.size == 2 and glycan.root is not None and is_galactose(molecule, glycan.root):
            return yes(
                "has a modified disaccharide with galactose at its reducing end", glycan.atoms
            )
    return no("has no modified disaccharide with galactose at its reducing end")
