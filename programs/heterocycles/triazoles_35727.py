"""A compound with a ring of three nitrogens and two carbons that is as unsaturated as a triazole."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import any_ring


@program(
    "CHEBI:35727",
    "triazoles",
    exact=True,
    scope="contains",
    within="azole",
    screen=("[#7]1~[#7]~[#7]~[#6]~[#6]~1", "[#7]1~[#7]~[#6]~[#7]~[#6]~1"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        any_ring(molecule, "triazole", 5, "N", "N", "N")
        .unfused_but_for_macrocycles()
        .unsaturated()
        .pick(
            lambda core: (
                len(core.unsaturated_atoms) > 2 or molecule.find("[CX4]").isdisjoint(core.atoms)
            ),
            "it is only a triazoline",
        )
        .decide()
    )
