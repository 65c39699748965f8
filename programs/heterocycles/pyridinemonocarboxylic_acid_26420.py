"""A compound with an unfused pyridine ring that has one carboxy group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.rings.families import ring


@program(
    "CHEBI:26420",
    "pyridinemonocarboxylic acid",
    exact=True,
    scope="contains",
    within=("aromatic carboxylic acid", "pyridines", "monocarboxylic acid"),
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("carboxy group", CARBOXY, count=1)
        .decide()
    )
