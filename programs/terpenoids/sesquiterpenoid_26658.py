"""A terpenoid with a C15 skeleton, which may have lost a carbon, or with a farnesyl group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.natural_products import (
    terpenoid_sized,
)

PARTS = {
    "a farnesyl group on a ring": "[#6;R]-[CH2][CH]=C(C)[CH2][CH2][CH]=C(C)[CH2][CH2][CH]=C([CH3])[CH3]",
    "a trichothecene skeleton": "O1CC12C1CCC2(C)C2CCC(C)=CC2O1",
}


@program("CHEBI:26658", "sesquiterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    sized = terpenoid_sized(molecule, "sesquiterpene", (14, 15))
    if sized and len(sized.atoms) == 14 and molecule.anchors("c1ccccc1").intersection(sized.atoms):
        return no("is an alkylbenzene of fourteen carbons", sized.atoms)
    if not sized:
        for noun, smarts in PARTS.items():
            if atoms := molecule.find(smarts):
                return yes(f"has {noun}", atoms)
    return sized
