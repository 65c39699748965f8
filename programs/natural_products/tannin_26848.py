"""A polyphenol built of several galloyl, flavan or phloroglucinol units."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted

UNITS = {
    "two pyrogallol rings joined as in hexahydroxydiphenic acid": "[#6]c1cc(O)c(O)c([OH])c1-c1c(O)c(O)c([OH])cc1[#6]",
    "an ellagic acid core": "O=c1oc2c(O)c(O)cc3c(=O)oc4c(O)c(O)cc1c4c23",
    "two pyrogallol rings joined as in a half-opened ellagic acid": "O=c1oc2c(O)c(O)ccc2c2c(O)c(O)c(O)cc12",
    "two flavan units linked through C-4": "C1(-c2c([OX2])cccc2[OX2])CC(c2ccc([OX2])cc2)Oc2cc([OX2])ccc12",
    "phloroglucinol units linked by ether bonds": "[OX2]c1cc([OX2])cc(c1)Oc1c([OX2])cc([OX2])cc1[OX2]",
}


@program(
    "CHEBI:26848",
    "tannin",
    exact=False,
    scope="contains",
    screen=("[#8]c1cccc([#8])c1", "[#8]c1ccccc1[#8]"),
)
def classify(molecule: Molecule) -> Verdict:
    for words, pattern in UNITS.items():
        if atoms := molecule.find(pattern):
            return yes(f"has {words}", atoms)
    galloyls = molecule.matches("OC(=O)c1[cH]c([OX2])c([OX2])c([OH])[cH]1")
    if len(galloyls) > 1 and molecule.has("OC1CCCCO1"):
        return yes(
            f"has a sugar and {counted(len(galloyls), 'galloyl group')}",
            [atom for match in galloyls for atom in match],
        )
    return no(
        "has no sugar with several galloyl groups, no ellagic acid, and no linked flavan or phloroglucinol units"
    )
