"""A cyclohexa-3,5-diene-1,2-dione ring with any substituents, but no small ring fused to it."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import ring


@program(
    "CHEBI:132123",
    "1,2-benzoquinones",
    exact=True,
    scope="contains",
    within=("benzoquinones", "orthoquinones"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "1,2-benzoquinone", "[C;$(C=O)]1[C;$(C=O)]C=CC=C1", drawn=True)
        .pick(is_free, "only within a larger ring system")
        .decide()
    )
