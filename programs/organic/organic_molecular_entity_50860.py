"""Contains carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:50860",
    "organic molecular entity",
    exact=True,
    scope="assembly",
    within="carbon group molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if "C" in molecule.elements:
        return yes("contains carbon")
    return no("contains no carbon")
