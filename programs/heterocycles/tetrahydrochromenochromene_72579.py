"""A compound with a tetrahydrochromenochromene skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.families import skeleton


@program(
    "CHEBI:72579",
    "tetrahydrochromenochromene",
    exact=True,
    scope="contains",
    within="chromenochromene",
    screen="O1CCCc2ccccc12",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "chromane", "O1CCCc2ccccc12", drawn=True)
        .fused_to(
            skeleton(molecule, "chromane", "O1CCCc2ccccc12", drawn=True),
            name="tetrahydrochromenochromene",
        )
        .decide()
    )
