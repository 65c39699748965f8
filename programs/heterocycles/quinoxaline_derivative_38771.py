"""A substituted, partly aromatic quinoxaline that has no further carbon ring fused to it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import has_no_carbocycle_fused
from molkind.chem.rings.families import skeleton

PTERIDINE = "[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#7]~[#6]~1~2"


@program(
    "CHEBI:38771",
    "quinoxaline derivative",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen="[#7]1~[#6]~[#6]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "quinoxaline")
        .partly_aromatic()
        .pick(has_no_carbocycle_fused, "a further carbon ring is fused to it")
        .pick(
            lambda core: molecule.find(PTERIDINE).isdisjoint(core.atoms),
            "only as part of a benzopteridine",
        )
        .pick(lambda core: core.bears("*"), "it is unsubstituted")
        .decide()
    )
