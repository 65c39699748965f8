"""A flavone whose skeleton is bonded to the anomeric carbon of a sugar."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.sugars.glycans import glycosyl_groups


@program("CHEBI:83280", "flavone C-glycoside", exact=True, scope="contains", within="flavones")
def classify(molecule: Molecule) -> Verdict:
    core = molecule.verdict("flavones").atoms
    for sugar in glycosyl_groups(molecule):
        if sugar.anomeric_group in core:
            return yes(
                "has a glycosyl group on a carbon of its flavone skeleton", [*core, *sugar.atoms]
            )
    return no("has no glycosyl group on a carbon of its flavone skeleton")
