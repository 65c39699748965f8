"""A compound with a quinolizine skeleton that is saturated but for at most one C=C away from its
nitrogen.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.cores import Core
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:26516",
    "quinolizidines",
    exact=True,
    scope="contains",
    within="quinolizines",
    screen="[#6]1~[#6]~[#6]~[#6]~[#7]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    def is_dehydro_form(core: Core) -> bool:
        bonds = sum(map(set(core.atoms).issuperset, molecule.matches("C=C")))
        return bonds == 1 and molecule.anchors("a", "N=*", "NC=C").isdisjoint(core.atoms)

    return (
        skeleton(molecule, "quinolizine", "C1CCCN2CCCCC12")
        .pick(
            lambda core: core.saturated or is_dehydro_form(core),
            "it is aromatic, an enamine, or has several double bonds",
        )
        .called("quinolizidine skeleton")
        .decide()
    )
