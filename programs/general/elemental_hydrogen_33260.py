"""Consists of hydrogen alone."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:33260",
    "elemental hydrogen",
    exact=True,
    scope="is",
    within=(
        "elemental molecular entity",
        "inorganic molecular entity",
        "hydrogen molecular entity",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    if "H" in molecule.elements:
        return yes("consists of hydrogen alone")
    return no("contains no hydrogen")
