"""Is a chemical structure."""

from molkind.chem import Molecule, Verdict, program, yes


@program("CHEBI:24431", "chemical entity", exact=True, scope="assembly")
def classify(molecule: Molecule) -> Verdict:
    return yes("is a chemical structure")
