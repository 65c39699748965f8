"""A hydrocarbon, the commonest kind of parent structure."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:33245", "organic fundamental parent", exact=False, scope="is", within="hydrocarbon")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("hydrocarbon")
