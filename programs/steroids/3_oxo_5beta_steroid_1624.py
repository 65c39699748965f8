"""A 3-oxo steroid with the beta configuration at C-5."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_fusion


@program("CHEBI:1624", "3-oxo-5beta-steroid", exact=True, scope="contains", within="3-oxo steroid")
def classify(molecule: Molecule) -> Verdict:
    found = steroid_fusion(molecule, 5, "beta")
    if not found:
        return found
    return yes(
        "has a 3-oxo group on a 5beta steroid skeleton",
        found.atoms + molecule.verdict("3-oxo steroid").atoms,
    )
