"""An ether with a glyceryl group on its oxygen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerols


@program("CHEBI:24353", "glycerol ether", exact=True, scope="contains", screen="O[CH2]C(~O)[CH2]O")
def classify(molecule: Molecule) -> Verdict:
    ethers = molecule.anchors(
        "[OX2;!R]([#6])[#6;!$(*=[O,S,N]);!$(C([OX2])[OX2])]"
    ) - molecule.anchors("O[#6;$(*=[O,S,N]),$(C([OX2])[OX2])]")
    for unit in glycerols(molecule):
        if any(group.oxygen in ethers or group.fits("ether") for group in unit.groups):
            return yes("has an ether linkage to glycerol", unit.carbons)
    return no("has no ether linkage to glycerol")
