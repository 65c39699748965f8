"""A compound built of C6-C3 units: a flavonoid, coumarin, lignan, cinnamate or monolignol."""

from molkind.chem import Molecule, Verdict, no, program, yes

OXYGENATED_PROPYL = "c~[#6]~[#6]~[#6]~[#8]"
OXYPHENYLPROPANE = "Oc1ccc(C~C~C)cc1"
UNITS = {
    "an allylphenol unit": "[CH2]=[CH][CH2,$([CH]O)]c1ccc(O)cc1",
    "a propenylphenol unit": "[CH3,$([CH2]O),$([CH]=O)][CH]=[CH]c1ccc(O)cc1",
    "the arylglycerol unit of lignin": "O[CH2][CH](O)[CH](O)c1ccc(O)cc1",
    "the phenylcoumaran unit of a neolignan": "Oc1ccc(cc1)[CH]1Oc2ccc(C)cc2[CH]1[CH3,$(C~O)]",
    "the diarylpentane skeleton of a norlignan": "Oc1ccc(cc1)[CH,CH2]~[CH,CH2][CH]([CH]~[CH2])c1ccc(O)cc1",
    "the skeleton of an isoflavanquinone": "O=C1C=CC(=O)C=C1C1COc2ccccc2C1",
}


@program(
    "CHEBI:26004",
    "phenylpropanoid",
    exact=False,
    scope="contains",
    screen=(OXYGENATED_PROPYL, OXYPHENYLPROPANE),
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, (OXYGENATED_PROPYL, OXYPHENYLPROPANE))):
        return no("has no C6-C3 unit that bears oxygen")
    family = (
        molecule.verdict("flavonoid")
        or molecule.verdict("isoflavonoid")
        or molecule.verdict("coumarins")
        or molecule.verdict("cinnamate ester")
        or molecule.verdict("neoflavonoid")
        or molecule.verdict("lignan")
        or molecule.verdict("neolignan")
    )
    if family:
        return family
    for noun, smarts in UNITS.items():
        if atoms := molecule.find(smarts):
            return yes(f"has {noun}", atoms)
    return no("has no flavonoid, coumarin, lignan, cinnamate or monolignol skeleton")
