"""A compound with an ortho-fused quinone of three or more linearly fused rings."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_ortho_fused
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:51285",
    "acenoquinone",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen=(
        "c1cccc2[#6;$(*=O)]c3ccccc3[#6;$(*=O)]c12",
        "[#6]1[#6;$(*=O)]c2cc3ccccc3cc2[#6;$(*=O)][#6]=1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(
            molecule,
            "anthraquinone",
            "c1cccc2[#6;$(*=O)]c3ccccc3[#6;$(*=O)]c12",
            "[#6]1[#6;$(*=O)]c2cc3ccccc3cc2[#6;$(*=O)][#6]=1",
            drawn=True,
        )
        .pick(is_ortho_fused, "only within a bridged or peri-fused system")
        .called("quinone of three or more linearly fused rings")
        .decide()
    )
