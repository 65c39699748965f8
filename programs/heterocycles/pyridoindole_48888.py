"""A compound with an unfused, at least partly aromatic pyridoindole skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:48888",
    "pyridoindole",
    exact=True,
    scope="contains",
    within=("organic heterotricyclic compound", "organonitrogen heterocyclic compound"),
    screen=(
        "[#7]1~[#6]~[#6]~[#6]~[#6]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
        "[#6]1~[#7]~[#6]~[#6]~[#6]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
        "[#6]1~[#6]~[#7]~[#6]~[#6]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
        "[#6]1~[#6]~[#6]~[#7]~[#6]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#7]~[#6]~1~2",
        "[#6]1~[#6]~[#6]~[#6]~[#7]2~[#6]3~[#6]~[#6]~[#6]~[#6]~[#6]~3~[#6]~[#6]~1~2",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(
            molecule,
            "pyridoindole",
            "N1CCCC2C3CCCCC3NC12",
            "beta-carboline",
            "C1CNCC2C3CCCCC3NC12",
            "C1CCNC2C3CCCCC3NC12",
            "C1CCCN2C3CCCCC3CC12",
        )
        .unfused()
        .partly_aromatic()
        .decide()
    )
