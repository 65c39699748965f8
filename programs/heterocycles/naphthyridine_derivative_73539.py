"""A substituted or further fused naphthyridine or quinoxaline, other than a flavin."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:73539",
    "naphthyridine derivative",
    exact=True,
    scope="contains",
    within="organonitrogen heterocyclic compound",
    screen=(
        "[#7]1~[#6]~[#6]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#6]~[#6]~1~2",
        "[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#7]~[#6]~[#6]~[#6]~1~2",
        "[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#7]~[#6]~[#6]~1~2",
        "[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#7]~[#6]~1~2",
        "[#6]1~[#7]~[#6]~[#6]~[#6]2~[#6]~[#7]~[#6]~[#6]~[#6]~1~2",
        "[#6]1~[#7]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#7]~[#6]~[#6]~1~2",
        "[#7]1~[#6]~[#6]~[#7]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(
            molecule,
            "naphthyridine",
            "N1CCCC2NCCCC12",
            "N1CCCC2CNCCC12",
            "N1CCCC2CCNCC12",
            "N1CCCC2CCCNC12",
            "C1NCCC2CNCCC12",
            "C1NCCC2CCNCC12",
            "quinoxaline",
        )
        .partly_aromatic()
        .where(
            lambda core: molecule.find(
                "[#7]1~[#6]~[#7]~[#6]~[#6]2~[#7]~[#6]~[#6]~[#7]~[#6]~1~2"
            ).isdisjoint(core.atoms),
            "only as part of a benzopteridine",
        )
        .where(lambda core: core.bears("*"), "it is unsubstituted")
        .decide()
    )
