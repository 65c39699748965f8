"""Is a carbon compound with no aromatic ring."""

from molkind.chem import Molecule, Verdict, no, program, yes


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
    return yes("is a carbon compound with no aromatic ring")
