"""Has an ester linkage."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import ESTER, ORGANYL, group_verdict


@program(
    "CHEBI:35701",
    "ester",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen="[#8,#16;X2H0]~*=[O,S]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ester linkage", ESTER, f"[#16X2]({ORGANYL})[#6,#15]=[O,S]", "[OX2;R](C=O)C=[NX2]"
    )
