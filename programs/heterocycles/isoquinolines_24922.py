"""A compound with an isoquinoline skeleton that has a benzene ring, is mostly unsaturated, or is
unfused and partly aromatic.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import benzene_rings
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:24922",
    "isoquinolines",
    exact=True,
    scope="contains",
    within=("organic heteropolycyclic compound", "organonitrogen heterocyclic compound"),
    screen="[#6]1~[#7]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    found = skeleton(molecule, "isoquinoline")
    return (
        found.unfused().partly_aromatic().decide()
        or found.pick(
            lambda core: (
                benzene_rings(core) or len(molecule.find("[CX4]").intersection(core.atoms)) < 3
            ),
            "it has no benzene ring and is largely saturated",
        ).decide()
    )
