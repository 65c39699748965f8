"""A 3-oxo steroid with the alpha configuration at C-5."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_fusion


@program(
    "CHEBI:13601", "3-oxo-5alpha-steroid", exact=True, scope="contains", within="3-oxo steroid"
)
def classify(molecule: Molecule) -> Verdict:
    found = steroid_fusion(molecule, 5, "alpha")
    if not found:
        return found
    return yes(
        "has a 3-oxo group on a 5alpha steroid skeleton",
        found.atoms + molecule.verdict("3-oxo steroid").atoms,
    )
