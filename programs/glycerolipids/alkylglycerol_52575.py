"""Glycerol with an alkyl or alk-1-enyl ether group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycerolipids import glycerols


@program(
    "CHEBI:52575",
    "alkylglycerol",
    exact=True,
    scope="contains",
    within="glycerol ether",
    screen="O[CH2]C(~O)[CH2]O",
)
def classify(molecule: Molecule) -> Verdict:
    for unit in glycerols(molecule):
        if any(group.fits("ether") for group in unit.groups):
            return yes(f"has {unit.description}", unit.atoms)
    return no("has no alkyl ether on a glycerol backbone")
