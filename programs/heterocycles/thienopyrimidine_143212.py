"""A compound with an aromatic bicyclic system of a thiophene ring and a pyrimidine ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import ring


@program(
    "CHEBI:143212",
    "thienopyrimidine",
    exact=True,
    scope="contains",
    within=(
        "organic heterobicyclic compound",
        "organonitrogen heterocyclic compound",
        "organosulfur heterocyclic compound",
    ),
    screen=("s1ccc2cncnc12", "s1ccc2ncncc12", "c1scc2ncncc12"),
)
def classify(molecule: Molecule) -> Verdict:
    return (
        ring(molecule, "pyrimidine")
        .fused_to(ring(molecule, "thiophene"), name="thienopyrimidine")
        .aromatic()
        .unfused()
        .decide()
    )
