"""A glycoside of a tetrahydrotetracenequinone, with a protonated nitrogen and a net positive charge."""

from molkind.chem import Molecule, Verdict, no, program, yes

CORE = "O=[#6]1~c2ccccc2~[#6](=O)~c2cc3C~C~C~Cc3cc2~1"
GLYCOSYLATED = "[#6]-!@[OX2][CX4;R]@[OX2]"


@program("CHEBI:64678", "anthracycline cation", exact=True, scope="is", within="organic cation")
def classify(molecule: Molecule) -> Verdict:
    core = molecule.find(CORE)
    if not core:
        return no("has no tetrahydrotetracenequinone skeleton")
    if core.isdisjoint(molecule.anchors(GLYCOSYLATED)):
        return no("has no sugar glycosidically bound to its tetracenequinone", core)
    if not (nitrogens := molecule.anchors("[#7+;!H0]")):
        return no("has no protonated nitrogen")
    return yes("is a protonated glycoside of a tetrahydrotetracenequinone", core | nitrogens)
