"""Consists of sulfur alone."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:33403",
    "elemental sulfur",
    exact=True,
    scope="is",
    within=("elemental molecular entity", "inorganic molecular entity", "sulfur molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    if "S" in molecule.elements:
        return yes("consists of sulfur alone")
    return no("contains no sulfur")
