"""L-Glutamic acid, or one of the proteinogenic amino acids that are made from it."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.amino_acids import amino_acid_name

# The class is closed, and its definition names these.
FAMILY = ("glutamic acid", "glutamine", "proline", "arginine")


@program(
    "CHEBI:24318",
    "glutamine family amino acid",
    exact=True,
    scope="is",
    within=("proteinogenic amino acid", "L-alpha-amino acid"),
)
def classify(molecule: Molecule) -> Verdict:
    name = amino_acid_name(molecule)
    if name in FAMILY:
        return yes(f"is L-{name}, of the family that starts from glutamate", molecule.atoms)
    return no(f"is {name}, which is not of the glutamine family")
