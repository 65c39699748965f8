"""A 3-oxo steroid with double bonds at C-1 and C-4."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:77166",
    "3-oxo-Delta(1),Delta(4)-steroid",
    exact=True,
    scope="contains",
    within=("3-oxo-Delta(4) steroid", "3-oxo-Delta(1) steroid"),
)
def classify(molecule: Molecule) -> Verdict:
    atoms = (
        molecule.verdict("3-oxo-Delta(4) steroid").atoms
        + molecule.verdict("3-oxo-Delta(1) steroid").atoms
    )
    return yes("has a steroid ring A that is a 1,4-dien-3-one", atoms)
