"""A non-proteinogenic alpha-amino acid with a hydroxy group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import HYDROXY


@program(
    "CHEBI:24662",
    "hydroxy-amino acid",
    exact=True,
    scope="is",
    within="non-proteinogenic alpha-amino acid",
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors(HYDROXY, "[OX2H][#7]")
    return (
        yes("is an amino acid with a hydroxy group", atoms) if atoms else no("has no hydroxy group")
    )
