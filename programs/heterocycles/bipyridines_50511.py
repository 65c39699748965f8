"""A compound with an unfused pyridine ring that has a pyridyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:50511",
    "bipyridines",
    exact=True,
    scope="contains",
    within=("biaryl", "ring assembly", "organonitrogen heterocyclic compound"),
    screen="n1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyridine", "n1ccccc1", drawn=True)
        .unfused()
        .bearing("pyridyl group", "[$(c1ncccc1),$(c1cnccc1),$(c1ccncc1)]")
        .decide()
    )
