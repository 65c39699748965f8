"""A terpenoid with a C15 skeleton, which may have lost a carbon, or a C15 unit on another part."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import terpenoid_sized

PARTS = {
    "a farnesyl group on a ring": "[#6;R]-[CH2][CH]=C(C)[CH2][CH2][CH]=C(C)[CH2][CH2][CH]=C([CH3])[CH3]",
    "a farnesyl group on a pyrrole or indole": "[c;$(c:n),$(c:c:n)]-C~C~[CD3](~[CD1])~C~C~C~C(~[CD1])~C~C~C~C(~[CD1])~[CD1]",
    "a longifolane skeleton": "C1([CH3])([CH3])C~C~C~C2C([CH3])([CH3])C3CCC12C3",
    "a rearranged drimane on a quinone or quinol": "[c,$(C1C(=O)C=CC(=O)C=1)][CH2]C1([CH3])C([CH3])C~C~C2~C(~[CD1])~C~C~C~C12",
    "a trichothecene skeleton": "O1CC12C1CCC2(C)C2CCC(C)=CC2O1",
}


@program("CHEBI:26658", "sesquiterpenoid", exact=False, scope="contains", within="terpenoid")
def classify(molecule: Molecule) -> Verdict:
    sized = terpenoid_sized(molecule, "sesquiterpene", (14, 15))
    if sized and len(sized.atoms) == 14 and molecule.anchors("c1ccccc1").intersection(sized.atoms):
        return no("is an alkylbenzene of fourteen carbons", sized.atoms)
    if not sized:
        if hormone := molecule.verdict("juvenile hormone"):
            return hormone
        for noun, smarts in PARTS.items():
            if atoms := molecule.find(smarts):
                return yes(f"has {noun}", atoms)
    return sized
