"""Has the skeleton of one of the B vitamins, free or as its coenzyme."""

from molkind.chem import Molecule, Verdict, no, program, yes

VITAMINS = {
    "thiamine (vitamin B1)": "[CH3]c1ncc(C[n+]2[cH]sc(CC~O)c2C)c(N)n1",
    "riboflavin (vitamin B2)": "[CH3]c1cc2nc3c(=O)nc(=O)nc-3n(CC(O)C(O)C(O)CO)c2cc1[CH3]",
    "niacin (vitamin B3)": "[N,O;D1]C(=O)c1[cD2][nD2][cD2][cD2][cD2]1",
    "pantothenic acid (vitamin B5)": "[OD1]CC(C)(C)C([OH])C(=O)NCCC(=O)[OD1]",
    "pyridoxine (vitamin B6)": "[CH3]c1[nD2][cH]c([CH2]O)c([C;$(C~[OD1]),$(C[ND1])])c1[OD1]",
    "biotin (vitamin B7)": "[OD1]C(=O)CCCCC1[SX2]CC2[NH]C(=O)[NH]C12",
    "cobalamin (vitamin B12)": "[Co]~[#7]1~[#6]~[#7]c2cc([CH3])c([CH3])cc12",
}


@program(
    "CHEBI:75769", "B vitamin", exact=False, scope="assembly", within="organonitrogen compound"
)
def classify(molecule: Molecule) -> Verdict:
    for name, pattern in VITAMINS.items():
        if atoms := molecule.find(pattern):
            return yes(f"has the skeleton of {name}", atoms)
    return molecule.verdict("vitamin B9") or no("has the skeleton of no B vitamin")
