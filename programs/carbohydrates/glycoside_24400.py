"""A sugar that is bound through its anomeric O, S or Se. A glycan with a free reducing end is none."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import GLYCOSIDIC, glycoside_residues
from molkind.chem.sugars.glycans import glycans


@program(
    "CHEBI:24400",
    "glycoside",
    exact=True,
    scope="contains",
    within="glycosyl compound",
    screen=GLYCOSIDIC,
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(GLYCOSIDIC):
        return no("has no O, S or Se that binds an anomeric carbon to another group")
    reducing = [glycan for glycan in glycans(molecule) if glycan.reducing and glycan.size > 1]
    free = {sugar for glycan in reducing for sugar in glycan.residues}
    bound = [sugar for sugar in glycoside_residues(molecule) if sugar not in free]
    if reducing and not bound:
        return no(f"has a free reducing end, on {reducing[0].description}", reducing[0].atoms)
    return pick(bound, "glycosidically bound sugar")
