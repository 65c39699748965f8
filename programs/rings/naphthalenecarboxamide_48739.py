"""A compound with an unfused naphthalene skeleton that has a carboxamide group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:48739",
    "naphthalenecarboxamide",
    exact=True,
    scope="contains",
    within=("arenecarboxamide", "naphthalenes"),
    screen="c1cccc2ccccc12.[CX3](=O)[NX3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxamide group", "[CX3](=O)[NX3]")
        .decide()
    )
