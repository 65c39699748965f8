"""A compound with an unfused benzene ring that has a phenylazo group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:22682",
    "azobenzenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1N=N",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("phenylazo group", "[NX2]=[NX2]c1ccccc1")
        .decide()
    )
