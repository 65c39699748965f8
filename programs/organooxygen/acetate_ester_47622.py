"""Has an acetate ester group, or belongs to the subclass of cyanoacetate esters."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import ORGANYL, group_verdict


@program(
    "CHEBI:47622",
    "acetate ester",
    exact=True,
    scope="contains",
    within="carboxylic ester",
    screen=("[CH3]C(=O)[OX2H0]", "N#C[CH2]C(=O)[OX2H0]"),
)
def classify(molecule: Molecule) -> Verdict:
    acetate = group_verdict(
        molecule,
        "acetate ester group",
        f"C(=O)([CH3])O{ORGANYL}",
        "C(=O)([CH3])O[#7+0;$([#7]~[#6])]",
    )
    cyano = group_verdict(molecule, "cyanoacetate ester group", f"C(=O)([CH2]C#N)O{ORGANYL}")
    return acetate or cyano or acetate
