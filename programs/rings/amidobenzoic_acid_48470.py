"""A compound with an unfused benzene ring that has a carboxy group and an amido group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:48470",
    "amidobenzoic acid",
    exact=True,
    scope="contains",
    within="benzoic acids",
    screen="c1ccccc1~[NX3][CX3]=O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxy group", CARBOXY)
        .bearing("amido group", "[NX3][CX3]=O")
        .decide()
    )
