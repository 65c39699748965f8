"""A compound with an unfused benzene ring that has a carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:22702",
    "benzamides",
    exact=True,
    scope="contains",
    within="arenecarboxamide",
    screen="c1ccccc1C(=O)[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxamide group", "[CX3](=O)[#7X3]")
        .decide()
    )
