"""Suggested by a corticosteroid that keeps the 4-en-3-one of the adrenal hormones."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:36699",
    "corticosteroid hormone",
    exact=False,
    scope="contains",
    within=("corticosteroid", "3-oxo-Delta(4) steroid"),
)
def classify(molecule: Molecule) -> Verdict:
    if conjugate := molecule.find("OC1OC(C(=O)O)CCC1", "COS(=O)(=O)O"):
        return no("is a glucuronide or a sulfate, which is a hormone's metabolite", conjugate)
    return yes(
        "is a corticosteroid with the 4-en-3-one of the adrenal hormones",
        molecule.verdict("corticosteroid").atoms,
    )
