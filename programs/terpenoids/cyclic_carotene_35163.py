"""A carotene with a ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:35163", "cyclic carotene", exact=True, scope="is", within="carotene")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("[R]")
    return yes("is a carotene with a ring", atoms) if atoms else no("has no ring")
