"""A sugar whose anomeric carbon is bound to sulfur of another group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.residues import sugars


@program(
    "CHEBI:35275",
    "S-glycosyl compound",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[SX2]([#6])[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        sugars(molecule),
        "glycosyl group on sulfur",
        lambda sugar: (
            sugar.link == "S" and sugar.anomeric_group in molecule.anchors("[SX2]([#6])[#6]")
        ),
    )
