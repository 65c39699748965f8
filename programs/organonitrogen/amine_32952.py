"""A neutral molecule with an amino group."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:32952", "amine", exact=True, scope="is", within=("organic amino compound", "molecule")
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("organic amino compound")
