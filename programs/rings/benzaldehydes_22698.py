"""A compound with an unfused benzene ring that has a formyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:22698",
    "benzaldehydes",
    exact=True,
    scope="contains",
    within="arenecarbaldehyde",
    screen="c1ccccc1[CH]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("formyl group", "[CX3H1]=O")
        .decide()
    )
