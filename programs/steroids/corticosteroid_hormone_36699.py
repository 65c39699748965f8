"""A steroid with the structure of the hormones of the adrenal cortex."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:36699", "corticosteroid hormone", exact=False, scope="contains", within="corticosteroid"
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("corticosteroid")
