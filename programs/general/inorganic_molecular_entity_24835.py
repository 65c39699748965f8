"""Contains no carbon."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:24835", "inorganic molecular entity", exact=True, scope="assembly")
def classify(molecule: Molecule) -> Verdict:
    if "C" not in molecule.elements:
        return yes("contains no carbon")
    return no("contains carbon")
