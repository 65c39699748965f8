"""A cholanic acid with the alpha configuration at C-5."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.terpenoids.steroid_verdicts import steroid_fusion


@program(
    "CHEBI:36246", "5alpha-cholanic acids", exact=True, scope="contains", within="cholanic acids"
)
def classify(molecule: Molecule) -> Verdict:
    found = steroid_fusion(molecule, 5, "alpha")
    if not found:
        return found
    return yes(
        "is a 5alpha-cholan-24-oic acid", found.atoms + molecule.verdict("cholanic acids").atoms
    )
