"""A heteroarene with nitrogen in an aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:50893",
    "azaarene",
    exact=True,
    scope="contains",
    within=("heteroarene", "organonitrogen heterocyclic compound"),
    screen="n",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("n"):
        return yes("has nitrogen in an aromatic ring", atoms)
    return no("has no nitrogen in an aromatic ring")
