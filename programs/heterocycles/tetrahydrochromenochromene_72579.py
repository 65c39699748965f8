"""A compound with a tetrahydrochromenochromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton

CHROMANE = "O1CCCc2ccccc12"


@program(
    "CHEBI:72579",
    "tetrahydrochromenochromene",
    exact=True,
    scope="contains",
    within="chromenochromene",
    screen=CHROMANE,
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromane", CHROMANE, drawn=True)
        .fused_to(
            skeleton(molecule, "chromane", CHROMANE, drawn=True),
            name="tetrahydrochromenochromene",
        )
        .decide()
    )
