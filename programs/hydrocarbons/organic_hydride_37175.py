"""A hydrocarbon, the commonest kind of organic hydride."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:37175", "organic hydride", exact=False, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("hydrocarbon")
