"""A compound with an unfused naphthalene skeleton that has one hydroxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:25392",
    "naphthols",
    exact=True,
    scope="contains",
    within="hydroxynaphthalene",
    screen="c1cccc2ccccc12.[OX2H1]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("hydroxy group", "[OX2H1]", count=1)
        .decide()
    )
