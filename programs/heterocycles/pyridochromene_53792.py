"""A compound with a pyridine ring fused to a chromene, or to the pyran ring of an isochromene."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring, skeleton


@program(
    "CHEBI:53792",
    "pyridochromene",
    exact=True,
    scope="contains",
    within=("oxacycle", "organonitrogen heterocyclic compound"),
    screen=(
        "[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#8]1~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~[#6]~[#6]~1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    pyridine = ring(molecule, "pyridine")
    if (
        found := ring(molecule, "pyran")
        .fused_to(pyridine.aromatic(), ring(molecule, "benzene"), name="pyridochromene")
        .decide()
    ):
        return found
    return (
        skeleton(molecule, "chromene")
        .fused_to(pyridine, name="pyridochromene")
        .partly_aromatic()
        .decide()
    )
