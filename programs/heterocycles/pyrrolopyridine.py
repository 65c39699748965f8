"""Pyrrole and pyridine fused on a bond between two carbons. Sharing the nitrogen makes indolizine."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:46771",
    "pyrrolopyridine",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#6]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    fused = (
        ring(molecule, "pyrrole")
        .fused_to(ring(molecule, "pyridine"), name="pyrrolopyridine")
        .unfused()
        .unsaturated()
    )
    return fused.pick(
        lambda core: len(molecule.anchors("[#7]").intersection(core.atoms)) == 2,
        "its rings share their nitrogen, as in indolizine",
    ).decide()
