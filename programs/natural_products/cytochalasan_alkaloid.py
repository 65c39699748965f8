"""A cytochalasin in which a further ring joins C-8 to C-9. That macrocycle may be cross-linked."""

from molkind.chem import Molecule, Verdict, no, program, yes

CLOSED_AT_C8_AND_C9 = "[#7]1~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6](@[#6])~[#6]~2(@[#6,#8])~[#6]~1~[#8]"


@program(
    "CHEBI:75946", "cytochalasan alkaloid", exact=True, scope="contains", within="cytochalasin"
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(CLOSED_AT_C8_AND_C9):
        return yes("has a cytochalasan skeleton, with a ring that joins its C-8 to its C-9", atoms)
    return no("has open chains in place of the macrocycle of a cytochalasan")
