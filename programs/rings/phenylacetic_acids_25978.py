"""A compound with an unfused benzene ring that has a carboxymethyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene


@program(
    "CHEBI:25978",
    "phenylacetic acids",
    exact=True,
    scope="contains",
    within=("benzenoid aromatic compound", "monocarboxylic acid"),
    screen="c1ccccc1CC(=O)O",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        benzene(molecule)
        .where(is_free, "only within a larger ring system")
        .bearing("carboxymethyl group", "[CX4]C(=O)[OH]")
        .decide()
    )
