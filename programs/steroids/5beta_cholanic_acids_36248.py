"""A cholanic acid with the beta configuration at C-5."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_fusion


@program(
    "CHEBI:36248", "5beta-cholanic acids", exact=True, scope="contains", within="cholanic acids"
)
def classify(molecule: Molecule) -> Verdict:
    found = steroid_fusion(molecule, 5, "beta")
    if not found:
        return found
    return yes(
        "is a 5beta-cholan-24-oic acid", found.atoms + molecule.verdict("cholanic acids").atoms
    )
