"""Has a single carbon atom."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:64708",
    "one-carbon compound",
    exact=True,
    scope="assembly",
    within="organic molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.elements["C"] == 1:
        return yes("has a single carbon atom")
    return no("has more than one carbon atom")
