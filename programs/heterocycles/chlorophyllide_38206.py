"""A chlorophyll, with its four methine bridges, whose C-17 propionic or acrylic acid is free."""

from molkind.chem import Molecule, Verdict, no, program, yes

CONJUGATED = (
    "[#6X3]1~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6X3]~[#6]2~[#6]~[#6]~[#6](~[#7]~2)"
    "~[#6X3]~[#6]2~[#6]~[#6]~[#6](~[#7]~2)~[#6X3]~[#6]2~[#6]~[#6]~[#6]~1~[#7]~2"
)
# The acid, C-17 and its ring, then C-15, which carries the fifth ring.
FREE_ACID = "[OX2H]C(=O)C~C-[#6]1~[#6]~[#6]~[#7]~[#6]~1~[#6;x3]"
TERPENOID_ESTER = "C(=O)OCC~C([CH3])C~C~C~C[CH3]"


@program("CHEBI:38206", "chlorophyllide", exact=True, scope="is", within="chlorophyll")
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(CONJUGATED):
        return no("has a saturated meso carbon in place of a methine bridge")
    if ester := molecule.find(TERPENOID_ESTER):
        return no("still has a terpenoid ester side chain", ester)
    if atoms := molecule.find(FREE_ACID):
        return yes("is a chlorophyll with a free acid in place of the terpenoid ester", atoms)
    return no("has no free propionic or acrylic acid at C-17")
