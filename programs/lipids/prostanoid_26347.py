"""Suggested by a cyclopentane or oxane ring with an acyl chain and a tail on adjacent carbons."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.prostanoids import prostanoids


@program(
    "CHEBI:26347",
    "prostanoid",
    exact=False,
    scope="is",
    screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    for unit in prostanoids(molecule):
        return yes(
            f"has the ring and two chains of a prostanoid, in a C{unit.chain.carbons} acyl group",
            unit.chain.skeleton,
        )
    return no("lacks the ring and two chains of a prostanoid")
