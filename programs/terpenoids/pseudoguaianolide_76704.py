"""A sesquiterpene lactone with a pseudoguaiane skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying, terpene_skeleton


@program(
    "CHEBI:76704",
    "pseudoguaianolide",
    exact=True,
    scope="contains",
    screen="[#6;D4;x{3-};r{3-5}](~[#6])(~[#6;R])(~[#6;x{3-}])~[#6;R]~[#6;R]~[#6](~[#6])~[#6]",
)
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "pseudoguaiane", "CC1CCC(C(C)C)CC2(C)CCCC12")
    return carrying(molecule, frame, "lactone ring", "[#6;R](=O)@[#8;R]")
