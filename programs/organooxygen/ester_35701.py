"""Has an ester linkage; open-chain thio esters and thiolactones count."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ESTER, O_ACYL_NITROGEN, ORGANYL, group_verdict

AZLACTONES = ("[OX2;R](C=O)C=[NX2]", "[#6X3](=[OX1])@[#8X2]@[#6]=[#7]")
THIO = (f"[#16X2]({ORGANYL})[#6,#15;!$([#6](@[#16])[!#6;!#16])]=[O,S]",)


@program(
    "CHEBI:35701",
    "ester",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[#8,#16;X2H0]~*=[O,S]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "ester linkage", ESTER, O_ACYL_NITROGEN, *AZLACTONES, *THIO)
