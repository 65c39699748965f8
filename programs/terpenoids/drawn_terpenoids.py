"""Terpenoids whose double bonds, groups or configuration stand in stated places."""

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.terpenoids.natural_products import drawn_skeleton

POLYENE = "C=CC=CC=C([CH3])C=CC=C([CH3])C=C"


@series(exact=True, scope="contains", rows=[
    # Monoterpenoids
    row("CHEBI:87751", "ocimene", "3,7-dimethylocta-1,3,6- or -1,3,7-triene chain", patterns=("[CH2]=[CH]C([CH3])=[CH][CH2][CH]=C([CH3])[CH3]", "[CH2]=[CH]C([CH3])=[CH][CH2][CH2]C([CH3])=[CH2]"), scope="is", within="hydrocarbon"),
    row("CHEBI:50034", "phellandrene", "p-mentha-1,5-diene or -1(7),2-diene skeleton", patterns=("CC1=CCC(C(C)C)C=C1", "C=C1CCC(C(C)C)C=C1"), scope="is", within="p-menthadiene"),
    row("CHEBI:23243", "cineole", "1,8- or 1,4-epoxy-p-menthane skeleton", patterns=("CC12CCC(CC1)C(C)(C)O2", "CC12CCC(C(C)C)(CC1)O2"), within="p-menthane monoterpenoid"),
    row("CHEBI:23048", "carvones", "p-menthen-2-one skeleton", patterns=("CC1~CCC(C(C)=C)CC1=O", "CC1=CCC(C(C)C)CC1=O"), exact=False, within="p-menthane monoterpenoid"),
    row("CHEBI:61672", "dihydrocarvones", "carvone skeleton with one C=C bond reduced", patterns=("[CH3][CH]1[CH2][CH2][CH](C([CH3])=[CH2])[CH2]C1=O", "[CH3]C1=[CH][CH2][CH]([CH]([CH3])[CH3])[CH2]C1=O"), within="p-menthane monoterpenoid"),
    # Sesquiterpenoids and diterpenoids
    row("CHEBI:24943", "juvenile hormone", "methyl 10,11-epoxyfarnesoate skeleton", patterns="[CH3]OC(=O)C=C(C)CCC=C(C)CCC1OC1(C)C", exact=False, within="terpenoid"),
    row("CHEBI:36760", "ent-kaurane diterpenoid", "kaurane skeleton of the ent series", patterns="C[C@@]12[#6]~[#6]~[#6]C(C)(C)[#6]~1~[#6]~[#6]C[#6]~2", within="kaurane diterpenoid"),
    row("CHEBI:68487", "strigolactone", "tricyclic lactone with the butenolide enol ether of the strigolactones", patterns="CC1=CC(OC=C2C(=O)OC3C~CCC23)OC1=O", exact=False),
    row("CHEBI:136909", "ginkgolide", "tert-butyl trilactone cage of the ginkgolides", patterns="CC(C)(C)C1CC2OC(=O)C3OC4OC(=O)CC14C23", exact=False),
    row("CHEBI:49248", "ionone", "ionone skeleton", patterns="[CH3]C(=O)[CH]=[CH]C1~C(~[CD1])~[CD2]~[CH2][CH2]C1([CH3])[CH3]", exact=False),
    row("CHEBI:16179", "retinyl ester", "acylated retinol unit", patterns="O=CO[CH2][CH]=C([CH3])[CH]=[CH][CH]=C([CH3])[CH]=[CH]C1=C([CH3])[CH2][CH2][CH2]C1([CH3])[CH3]"),
    row("CHEBI:63410", "all-trans-retinyl ester", "acylated all-trans-retinol unit", patterns="C(=O)OC/C=C(C)/C=C/C=C(C)/C=C/C", within="retinyl ester"),
    row("CHEBI:195360", "9-cis-retinyl ester", "acylated 9-cis-retinol unit", patterns=r"C(=O)OC/C=C(C)/C=C/C=C(C)\C=C\C", within="retinyl ester"),
    row("CHEBI:195358", "11-cis-retinyl ester", "acylated 11-cis-retinol unit", patterns=r"C(=O)OC/C=C(C)/C=C\C=C(C)\C=C\C", within="retinyl ester"),
    row("CHEBI:195359", "13-cis-retinyl ester", "acylated 13-cis-retinol unit", patterns=r"C(=O)OC/C=C(C)\C=C\C=C(C)\C=C\C", within="retinyl ester"),
    # End groups of carotenoids
    row("CHEBI:139120", "carotenoid beta-end derivative", "beta end group on a carotenoid chain", patterns=f"{POLYENE}C1=C([CH3])[CH2][CH2][CH2]C1([CH3])[CH3]"),
    row("CHEBI:139130", "carotenoid chi-end group", "chi end group on a carotenoid chain", patterns=f"{POLYENE}c1[cH][cH]c([CH3])c([CH3])c1[CH3]"),
    row("CHEBI:139129", "carotenoid phi-end group", "phi end group on a carotenoid chain", patterns=f"{POLYENE}c1c([CH3])[cH][cH]c([CH3])c1[CH3]"),
    # Vitamin E
    row("CHEBI:27013", "tocopherol", "2-methylchroman-6-ol unit with a saturated chain of three isoprene units", patterns="[OH]c1ccc2OC([CH3])(CCc2c1)[CH2][CH2][CH2][CH]([CH3])[CH2][CH2][CH2][CH]([CH3])[CH2][CH2][CH2][CH](C)C", within="tocol"),
])  # fmt: skip
def classify(molecule: Molecule, noun: str, *, patterns: tuple[str, ...]) -> Verdict:
    return drawn_skeleton(molecule, noun, *patterns)
