"""The anion of a C-methylated uroporphyrinogen on the way to the corrin ring."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict

METHYLATED_PYRROLE = "[CH3]C1(CC=O)[#6]~[#7]~[#6]~[#6]1CCC=O"


@program(
    "CHEBI:59140",
    "precorrin carboxylic acid anion",
    exact=False,
    scope="is",
    within="carboxylic acid anion",
    screen=METHYLATED_PYRROLE,
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[Fe,Ni,Mg,P]") or molecule.has("[Co][#6]"):
        return no(
            "is a cofactor with iron, nickel, magnesium, phosphate or an alkyl group on cobalt"
        )
    return group_verdict(
        molecule,
        "pyrrole unit",
        METHYLATED_PYRROLE,
        where="with acetate and propionate chains and an added methyl group",
    )
