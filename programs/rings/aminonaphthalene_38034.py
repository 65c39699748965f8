"""A compound with an unfused naphthalene skeleton that has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:38034",
    "aminonaphthalene",
    exact=True,
    scope="contains",
    within=("naphthalenes", "aromatic amine"),
    screen="c1cccc2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene", "c1cccc2ccccc12", drawn=True)
        .where(is_free, "only within a larger ring system")
        .bearing("amino group", AMINO)
        .decide()
    )
