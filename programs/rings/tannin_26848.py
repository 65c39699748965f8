"""A polyphenol of the hydrolysable, condensed or phlorotannin kind."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:26848", "tannin", exact=False, scope="contains", screen=("Oc1cccc(O)c1", "Oc1ccccc1O")
)
def classify(molecule: Molecule) -> Verdict:
    found = {
        "a sugar esterified with gallic acid": "[CX4;$(C1OC(O)CCC1),$(C1COC(O)CC1),$(C1CCOC(O)C1),$(C1(O)OCCCC1),$(C1OCCCC1),$(C1C(O)OCCC1),$([CH2]C1OCCCC1)]OC(=O)c1cc([OH])c([OX2])c([OH])c1",
        "two flavan units linked through C-4": "C1(-c2c([OX2])cccc2[OX2])C([OX2])C(c2ccc([OX2])c([OX2])c2)Oc2ccccc12",
        "an ellagic acid core": "O=c1oc2c(O)c(O)cc3c(=O)oc4c(O)c(O)cc1c4c23",
        "phloroglucinol units linked by ether bonds": "[OX2]c1cc([OX2])cc(c1)Oc1c([OX2])cc([OX2])cc1[OX2]",
    }
    for words, pattern in found.items():
        if atoms := molecule.find(pattern):
            return yes(f"has {words}", atoms)
    return no("has no galloylated sugar, ellagic acid, or linked flavan or phloroglucinol units")
