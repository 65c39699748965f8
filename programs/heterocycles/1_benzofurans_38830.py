"""A compound with a partly aromatic 1-benzofuran skeleton that no small ring is fused to, or an
aurone.
"""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38830",
    "1-benzofurans",
    exact=True,
    scope="contains",
    within="benzofurans",
    screen="[#8]1~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "1-benzofuran")
        .partly_aromatic()
        .pick(
            lambda core: is_free(core) or core.has_atom("C1(=[CH]c2ccccc2)C(=O)ccO1", 2),
            "only within a larger ring system",
        )
        .decide()
    )
