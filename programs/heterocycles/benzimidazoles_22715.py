"""A compound with an unfused benzimidazole skeleton, in any tautomer."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:22715",
    "benzimidazoles",
    exact=True,
    scope="contains",
    within=("organic heterobicyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#7]1~[#6]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "benzimidazole")
        .unfused()
        .pick(
            lambda core: benzene_rings(core) or len(core.unsaturated_atoms) > 7,
            "its carbocycle is hydrogenated",
        )
        .decide()
    )
