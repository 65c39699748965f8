"""A compound built of C6-C3 units: a flavonoid, coumarin, lignan, cinnamate or phenylpropene."""

from molkind.chem import Molecule, Verdict, no, program, yes

PHENYLPROPENES = ("[CH2]=[CH][CH2]c1ccc(O)cc1", "[CH3,$([CH2]O),$([CH]=O)][CH]=[CH]c1ccc(O)cc1")


@program(
    "CHEBI:26004",
    "phenylpropanoid",
    exact=False,
    scope="contains",
    screen=("c~[#6]~[#6]~[#6]~[#8]", "Oc1ccc(C~C~C)cc1"),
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
    if atoms := molecule.find(*PHENYLPROPENES):
        return yes("has an allylphenol or propenylphenol unit", atoms)
    return no("has no flavonoid, coumarin, lignan or cinnamate skeleton")
