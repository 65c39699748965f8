"""Suggested by a corticosteroid that keeps the 4-en-3-one of the adrenal hormones."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:36699",
    "corticosteroid hormone",
    exact=False,
    scope="contains",
    within=("corticosteroid", "3-oxo-Delta(4) steroid"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is a pregn-4-ene-3,20-dione with oxygen at C-11, C-17 or C-21",
        molecule.verdict("corticosteroid").atoms,
    )
