"""Has a nitrogen atom with two acyl groups."""

from molkind.chem import Molecule, Verdict, program


@program("CHEBI:24782", "imide", exact=True, scope="contains", within="secondary amide")
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("secondary amide")
