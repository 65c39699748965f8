"""A phytocannabinoid or an endocannabinoid."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:67194", "cannabinoid", exact=False, scope="contains", screen="[CH2][CH2]")
def classify(molecule: Molecule) -> Verdict:
    found = molecule.verdict("phytocannabinoid") or molecule.verdict("endocannabinoid")
    return found or no(
        "is neither an alkylresorcinol terpenoid nor a fatty amide or ester of the endocannabinoid kind"
    )
