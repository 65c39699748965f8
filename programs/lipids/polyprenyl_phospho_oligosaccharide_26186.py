"""An oligosaccharide on the phosphate or diphosphate of a polyprenol."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import chain_from
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    modified_glycans,
)


@program(
    "CHEBI:26186",
    "polyprenyl phospho oligosaccharide",
    exact=True,
    scope="is",
    within=("oligosaccharide phosphate", "polyprenyl phospho carbohydrate"),
)
def classify(molecule: Molecule) -> Verdict:
    tails = [chain_from(molecule, *match[:2]) for match in molecule.matches("[CH2;$(CC~C[CH3])]OP")]
    if not any(tail.carbons > 9 and tail.carbons % 5 == 0 for tail in tails):
        return no("has no chain of whole isoprene units on its phosphate")
    return pick(
        modified_glycans(molecule),
        "oligosaccharide bound by its reducing end to a phosphate",
        lambda glycan: glycan.root and glycan.root.centre in glycan.root.locants("phosphate"),
    )
