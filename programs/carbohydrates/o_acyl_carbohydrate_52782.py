"""A carbohydrate with an acyl group on one of its hydroxy groups."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues


@program(
    "CHEBI:52782",
    "O-acyl carbohydrate",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[CX4]OC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has("[CX4]OC=O"):
        return no("has no acyl group on an alcohol")
    # A lactone within one sugar has no acyl group.
    esters = molecule.matches("[OX2][CX3]=O")
    return pick(
        carbohydrate_residues(molecule),
        "O-acylated sugar",
        lambda sugar: (
            sugar.size > 3
            and any(
                oxygen in map(sugar.group, sugar.locants("acyloxy")) and acyl not in sugar.carbons
                for oxygen, acyl, _ in esters
            )
        ),
    )
