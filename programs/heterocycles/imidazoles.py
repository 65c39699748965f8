"""An imidazole ring, or an oxo, thioxo or imino form of it. A plain imidazoline is none."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:24780",
    "imidazoles",
    exact=True,
    scope="contains",
    within="diazole",
    screen="[#7]1~[#6]~[#7]~[#6]~[#6]~1",
)
def classify(molecule: Molecule) -> Verdict:
    found = ring(molecule, "imidazole").unfused_but_for_macrocycles().unsaturated()
    return found.pick(
        lambda core: (
            molecule.anchors("[CX4]").isdisjoint(core.atoms)
            or len(core.unsaturated_atoms) > 2
            or core.bears("[$([O,S,N]=[#6;R])]")
        ),
        "it is only an imidazoline",
    ).decide()
