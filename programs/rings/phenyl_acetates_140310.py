"""A compound with an unfused benzene ring that has an acetoxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:140310",
    "phenyl acetates",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="c1ccccc1OC(=O)C",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("acetoxy group", "OC(=O)[CH3]")
        .decide()
    )
