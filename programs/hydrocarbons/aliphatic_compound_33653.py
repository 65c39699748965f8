"""Is a carbon compound with no aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes

INORGANIC_CARBON = ("[C;X1,X2;H0;!$(C~[#6]);$(C~[N,O,S])]", "C(=O)([OD1])[OD1]")


@program(
    "CHEBI:33653",
    "aliphatic compound",
    exact=True,
    scope="is",
    within=("polyatomic entity", "organic molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[a;!$(c=C);!$(c:c=C)]"):
        return no("has an aromatic ring", atoms)
    if atoms := molecule.find("[Fe,Co,Ni,Ru,Os,Ti,Zr,V,Cr,Mn,Mo,W]1~[#6]~[#6]~1"):
        return no("has a pi-bonded ring on a metal", atoms)
    if molecule.anchors("[#6]") <= molecule.anchors(*INORGANIC_CARBON):
        return no(
            "has carbon only as an oxide, a sulfide, a cyanide or a carbonate",
            molecule.anchors("[#6]"),
        )
    return yes("is a carbon compound with no aromatic ring")
