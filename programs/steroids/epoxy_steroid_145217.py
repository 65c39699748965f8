"""A steroid with an epoxide ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:145217", "epoxy steroid", exact=True, scope="contains", within="steroid", screen="O1CC1"
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find("O1CC1")
    return yes("is a steroid with an epoxide ring", atoms) if atoms else no("has no epoxide ring")
