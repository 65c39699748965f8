"""A prenol phosphate with more than one isoprene unit."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:16460", "polyprenol phosphate", exact=True, scope="contains", within="prenol phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    prenol = molecule.verdict("prenol phosphate")
    return prenol if len(prenol.atoms) > 5 else no("has only one isoprene unit", prenol.atoms)
