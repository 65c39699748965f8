"""Is a distinct atom, molecule, ion or complex."""

from molkind.chem import Molecule, Verdict, program, yes


@program("CHEBI:23367", "molecular entity", exact=True, scope="assembly")
def classify(molecule: Molecule) -> Verdict:
    return yes("is a distinct atom, molecule, ion or complex")
