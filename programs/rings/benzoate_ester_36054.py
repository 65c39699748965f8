"""A compound with an unfused benzene ring that has a carboxylic ester group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:36054",
    "benzoate ester",
    exact=True,
    scope="contains",
    within="aromatic ester",
    screen="c1ccccc1C(=O)O[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxylic ester group", "[CX3](=O)[OX2][#6;!$(C=O)]")
        .decide()
    )
