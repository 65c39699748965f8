"""A salt with carbon other than that of a carbonate, a cyanide, a cyanate or a thiocyanate."""

from molkind.chem import Molecule, Verdict, no, program, yes

INORGANIC_CARBON = (
    "C(=O)([OD1])[OD1]",
    "[C;!$(C[#6,#7,#8,#15,#16])]#[ND1]",
    "[CX2](~[ND1])~[O,S;D1]",
)


@program(
    "CHEBI:24868",
    "organic salt",
    exact=True,
    scope="assembly",
    within=("organic molecular entity", "salt"),
)
def classify(molecule: Molecule) -> Verdict:
    carbons = molecule.find("[#6]")
    if carbons - molecule.anchors(*INORGANIC_CARBON):
        return yes("is a salt that contains carbon")
    return no("has carbon only as carbonate, cyanide, cyanate or thiocyanate", carbons)
