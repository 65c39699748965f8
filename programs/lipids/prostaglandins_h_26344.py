"""A prostanoic acid derivative with a 9,11-endoperoxide ring."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.prostanoids import prostanoids


@program(
    "CHEBI:26344",
    "prostaglandins H",
    exact=True,
    scope="is",
    screen="C~[CR](@[CR]~[C;!R]~[C;!R]~[C;!R])@[CR]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, which ChEBI keeps apart from the acid")
    for unit in prostanoids(molecule):
        if unit.ring == "H":
            return yes(
                f"has the prostanoic skeleton with a 9,11-endoperoxide ring, in a C{unit.chain.carbons} acyl group",
                unit.chain.skeleton,
            )
    return no("lacks the prostanoic skeleton with a 9,11-endoperoxide ring")
