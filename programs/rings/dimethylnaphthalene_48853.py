"""A compound with an unfused naphthalene skeleton that has two methyl groups."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:48853",
    "dimethylnaphthalene",
    exact=True,
    scope="contains",
    within="naphthalenes",
    screen="c1cccc2ccccc12.[CH3]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("methyl group", "[CH3]", count=2)
        .decide()
    )
