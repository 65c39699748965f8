"""A compound with an aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:33655",
    "aromatic compound",
    exact=True,
    scope="contains",
    within="cyclic compound",
    screen="a",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("a"):
        return yes("has an aromatic ring", atoms)
    return no("has no aromatic ring")
