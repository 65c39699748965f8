"""A steroid with a hydroxy group at C-1 and an oxo group at C-3."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:157752",
    "1-hydroxy-3-oxo steroid",
    exact=True,
    scope="contains",
    within=("3-oxo steroid", "1-hydroxy steroid"),
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.verdict("3-oxo steroid").atoms + molecule.verdict("1-hydroxy steroid").atoms
    return yes("has a hydroxy group at steroid C-1 and an oxo group at C-3", atoms)
