"""Suggested by the phenethylamines that plants make: ephedrines, mescalines and their kin."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import SYNTHETIC_GROUP

AMINE = "[NX3+0;H2,$([NH][CH3]),$(N([CH3])[CH3])]"
SKELETONS = {
    "ephedrine": f"{AMINE}[CH]([CH3])[C;$([CH][OH]),$(C=O)]c1[cH][cH][cH][cH][cH]1",
    "mescaline": f"{AMINE}[CH2][CH2]c1[cH]c(O[CH3])c([O;H1,$(O[CH3])])c(O[CH3])[cH]1",
    "hordenine": "[CH3][NX3+0;H1,$(N([CH3])[CH3])][CH2][C;H2,$([CH][OH])]c1[cH][cH]c([OH])[cH][cH]1",
    "norbelladine": "[OH]c1[cH][cH]c([cH][cH]1)[CH2][CH2][NH][CH2]c1[cH]c(O)c(O)[cH][cH]1",
}


@program(
    "CHEBI:38605",
    "phenethylamine alkaloid",
    exact=False,
    scope="contains",
    within="aralkylamino compound",
    screen="[NX3;!R]CCc1ccccc1",
)
def classify(molecule: Molecule) -> Verdict:
    if synthetic := molecule.anchors(SYNTHETIC_GROUP):
        return no("has a group that is typical of synthetic compounds", synthetic)
    for name, smarts in SKELETONS.items():
        if atoms := molecule.find(smarts):
            return yes(f"has a phenethylamine skeleton like that of {name}", atoms)
    return no("has no skeleton like that of ephedrine, mescaline, hordenine or norbelladine")
