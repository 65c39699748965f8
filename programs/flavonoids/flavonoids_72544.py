"""A compound with a C6-C3-C6 skeleton of any of the flavonoid families."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.flavonoids import flavonoid

FAMILIES = (
    "flavonoid",
    "pterocarpanoid",
    "rotenoid",
    "isoflavonoid",
    "neoflavonoid",
    "homoisoflavonoid",
    "aurone",
    "chalcone",
    "dihydrochalcone",
)
DEAROMATISED = (
    "O=C1C~C(-!@c2ccccc2)OC2C=CC=CC12",
    "O=C1C(-!@c2ccccc2)~COC2C=CC=CC12",
    "O=c1c(C2=CC(=O)C=CC2=O)coc2ccccc12",
)


@program(
    "CHEBI:72544",
    "flavonoids",
    exact=True,
    scope="contains",
    screen=(
        "[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
        "O=C(c)C~Cc",
        "O=[#6]1[#6](~C)[#8]cc1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    for family in FAMILIES:
        if found := flavonoid(molecule, family).decide():
            return found
    if atoms := molecule.find(*DEAROMATISED):
        return yes("has an arylchromone skeleton with a partly reduced or quinonoid ring", atoms)
    return no("has no flavonoid, isoflavonoid, neoflavonoid, chalcone or aurone skeleton")
