"""An alkaloid with an indole skeleton."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:38958",
    "indole alkaloid",
    exact=False,
    scope="contains",
    screen="[#7]1~[#6]~[#6]~c2ccccc2~1",
)
def classify(molecule: Molecule) -> Verdict:
    for family in (
        molecule.verdict("terpenoid indole alkaloid"),
        molecule.verdict("cladoniamide"),
    ):
        if family:
            return family
    return no("has no indole skeleton of the kind that alkaloids have")
