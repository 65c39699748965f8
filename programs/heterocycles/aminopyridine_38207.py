"""A compound with an unfused pyridine ring that has an amino group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.nitrogen import AMINO
from molkind.chem.rings.families import ring


@program(
    "CHEBI:38207",
    "aminopyridine",
    exact=True,
    scope="contains",
    within=("aromatic amine", "pyridines"),
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("amino group", AMINO)
        .decide()
    )
