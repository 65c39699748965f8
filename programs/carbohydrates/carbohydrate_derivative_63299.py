"""A sugar that bears a substituent, an aglycone or another element, or is a lactone; or a glycan
with an oxidised or reduced residue.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import MAY_BE_SUGAR_OR_ANALOGUE, carbohydrate_parts
from molkind.chem.sugars.carbohydrates import free_glycans, is_unmodified


@program(
    "CHEBI:63299",
    "carbohydrate derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR_OR_ANALOGUE,
)
def classify(molecule: Molecule) -> Verdict:
    altered = any(
        sugar.kind not in ("aldose", "ketose")
        for glycan in free_glycans(molecule)
        for sugar in glycan.residues
    )
    if is_unmodified(molecule) and not altered:
        return no("is an unmodified carbohydrate")
    return pick(carbohydrate_parts(molecule), "modified or substituted sugar")
