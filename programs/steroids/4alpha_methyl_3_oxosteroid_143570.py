"""A 3-oxo steroid with a methyl group on the alpha face of C-4."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:143570",
    "4alpha-methyl-3-oxosteroid",
    exact=True,
    scope="contains",
    within="3-oxo steroid",
)
def classify(molecule: Molecule) -> Verdict:
    found = steroid_bearing(molecule, "methyl group", "[CH3]", 4, face="alpha")
    if not found:
        return found
    return yes(
        "has a 3-oxo group and a 4alpha-methyl group on a steroid skeleton",
        found.atoms + molecule.verdict("3-oxo steroid").atoms,
    )
