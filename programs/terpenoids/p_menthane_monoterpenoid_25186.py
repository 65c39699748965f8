"""A terpenoid with a p-menthane skeleton."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.natural_products import terpene_skeleton


@program(
    "CHEBI:25186",
    "p-menthane monoterpenoid",
    exact=True,
    scope="contains",
    screen="[#6]~[#6;R]1~[#6;R]~[#6;R]~[#6;R](~[#6](~[#6])~[#6])~[#6;R]~[#6;R]~1",
)
def classify(molecule: Molecule) -> Verdict:
    frame = terpene_skeleton(molecule, "p-menthane", "CC1CCC(C(C)C)CC1")
    if molecule.anchors("c~[n,s]", "C#N", "C(c)[#7]").intersection(frame.atoms):
        return no(
            "has the carbons of p-menthane only as part of a synthetic heterocycle, benzylamine or nitrile"
        )
    return frame
