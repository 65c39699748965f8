"""The 3-O-beta-D-sambubioside of a 4',5,7-trihydroxyflavylium with H, OH or OMe at 3' and 5'."""

from molkind.chem import Molecule, Verdict, no, program, yes

META = "[c;H1,$(c[OX2H1]),$(cO[CH3])]"
AGLYCONE = f"[OH]c1{META}[cH]c([cH]{META}1)-c2[o+]c3[cH]c([OH])[cH]c([OH])c3[cH]c2"
SAMBUBIOSYLOXY = (
    "O[C@@H]2O[C@H]([CH2][OH])[C@@H]([OH])[C@H]([OH])[C@H]2"
    "O[C@@H]2O[CH2][C@@H]([OH])[C@H]([OH])[C@H]2[OH]"
)


@program(
    "CHEBI:71506",
    "anthocyanidin 3-O-beta-D-sambubioside",
    exact=True,
    scope="is",
    within="anthocyanidin glycoside",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(f"c{SAMBUBIOSYLOXY}"):
        return no("has no unsubstituted beta-D-sambubiosyl group on its anthocyanidin")
    if atoms := molecule.find(AGLYCONE + SAMBUBIOSYLOXY):
        return yes("has a beta-D-sambubiosyl group on O-3 of an anthocyanidin", atoms)
    return no("has a sambubiosyl group, but not on O-3 of an otherwise unmodified anthocyanidin")
