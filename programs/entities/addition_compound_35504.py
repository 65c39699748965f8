"""A hydrate, the commonest kind of addition compound."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:35504", "addition compound", exact=False, scope="assembly", within="hydrate")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("hydrate")
