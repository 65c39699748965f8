"""A compound with a C6-C3-C6 skeleton of any of the flavonoid families."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.rings.flavonoids import flavonoid

FAMILIES = (
    "flavonoid",
    "pterocarpanoid",
    "rotenoid",
    "isoflavonoid",
    "homoisoflavonoid",
    "aurone",
    "chalcone",
    "dihydrochalcone",
)
PYRIDO = "[c;$(c1cnccc1),$(c1ccncc1)]"
MODIFIED = {
    "an arylchromone skeleton whose ring A is partly reduced": (
        "O=C1C~C(-!@c2ccccc2)OC2C=CC=CC12",
        "O=C1C(-!@c2ccccc2)~COC2C=CC=CC12",
    ),
    "an isoflavonoid skeleton whose ring B is a quinone": (
        "[#8]1~[#6]~[#6](-!@C2=CC(=O)C=CC2=O)~[#6]~c2ccccc2~1",
    ),
    "a quinochalcone skeleton": ("O=[C;!R](C=Cc1ccccc1)C1~C(~O)~C~C(~O)~C~C~1~O",),
    "the 1,3-diarylpropane-1,2-dione form of a chalcone": ("O=[C;!R](c1ccccc1)C(=O)[CH2]c1ccccc1",),
    "an auronol ether skeleton": ("O=C1C(O[CH3])([CH2]c2ccccc2)Oc2ccccc12",),
}


@program(
    "CHEBI:72544",
    "flavonoids",
    exact=True,
    scope="contains",
    screen=(
        "[#8]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~2~1",
        "O=C([#6;R])[C;!R]~[C;!R][#6;R]",
        "O=[#6]1[#6](~C)[#8]cc1",
    ),
)
def classify(molecule: Molecule) -> Verdict:
    for family in FAMILIES:
        if found := flavonoid(molecule, family).decide():
            return found
    neoflavonoids = flavonoid(molecule, "neoflavonoid")
    if found := neoflavonoids.pick(
        lambda core: not core.has_atom(PYRIDO, 2), "only in an azaxanthene"
    ).decide():
        return found
    for noun, patterns in MODIFIED.items():
        if atoms := molecule.find(*patterns):
            return yes(f"has {noun}", atoms)
    return no("has no flavonoid, isoflavonoid, neoflavonoid, chalcone or aurone skeleton")
