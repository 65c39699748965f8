"""A gibberellin that has lost C-20."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:20858", "C19-gibberellin", exact=True, scope="contains", within="gibberellin")
def classify(molecule: Molecule) -> Verdict:
    if whole := molecule.verdict("C20-gibberellin"):
        return no("is a gibberellin that keeps C-20", whole.atoms)
    return yes("has a 20-norgibberellane skeleton", molecule.verdict("gibberellin").atoms)
