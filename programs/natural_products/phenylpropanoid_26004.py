"""A compound built of C6-C3 units: a flavonoid, coumarin, lignan or cinnamate."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:26004", "phenylpropanoid", exact=False, scope="contains", screen="c~[#6]~[#6]~[#6]~[#8]"
)
def classify(molecule: Molecule) -> Verdict:
    for family in (
        molecule.verdict("flavonoid"),
        molecule.verdict("isoflavonoid"),
        molecule.verdict("coumarins"),
        molecule.verdict("lignan"),
        molecule.verdict("cinnamate ester"),
        molecule.verdict("neoflavonoid"),
    ):
        if family:
            return family
    return no("has no flavonoid, coumarin, lignan or cinnamate skeleton")
