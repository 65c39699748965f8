"""A steroid with oxo groups at C-1 and C-3."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_bearing


@program("CHEBI:157751", "steroid 1,3-dione", exact=True, scope="contains", within="3-oxo steroid")
def classify(molecule: Molecule) -> Verdict:
    found = steroid_bearing(molecule, "oxo group", "O=*", 1)
    if not found:
        return found
    return yes(
        "has oxo groups at steroid C-1 and C-3",
        found.atoms + molecule.verdict("3-oxo steroid").atoms,
    )
