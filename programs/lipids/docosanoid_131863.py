"""A polyunsaturated C22 acid with oxygen on its chain."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import is_fatty, some_chain
from molkind.chem.lipids.head_groups import charge_fault


@program(
    "CHEBI:131863",
    "docosanoid",
    exact=True,
    scope="is",
    screen="[OX2H1]C(=O)C~C~C~C~C~C~C~C~C~C~C~C",
)
def classify(molecule: Molecule) -> Verdict:
    if fault := charge_fault(molecule, 0):
        return no(fault)
    oxygenated = molecule.anchors("[#6;!$(C(=O)O)]~[#8]")
    return some_chain(
        acyl_groups(molecule, "[OX2H1]"),
        lambda chain: (
            chain.carbons == 22
            and chain.double_bonds > 1
            and not chain.branches
            and is_fatty(chain)
            and chain.skeleton & oxygenated
        ),
        "an oxygenated, polyunsaturated C22 chain",
    )
