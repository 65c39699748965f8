"""An oxygenated derivative of a polyunsaturated C22 fatty acid, or its anion."""

from molkind.chem import Molecule, Verdict, no, row, series
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.lipids.head_groups import charge_fault
from molkind.chem.picking import pick


@series(exact=True, scope="is", rows=[
    row("CHEBI:131863", "docosanoid", "[OX2H1]", 0, screen="[OX2H1]C(=O)C~C~C~C~C~C~C~C~C~C~C~C"),
    row("CHEBI:131864", "docosanoid anion", "[OX1-]", "anion", screen="[OX1-]C(=O)C~C~C~C~C~C~C~C~C~C~C~C"),
])  # fmt: skip
def classify(molecule: Molecule, oxygen: str, charge: int | str) -> Verdict:
    if fault := charge_fault(molecule, charge):
        return no(fault)
    oxygenated = molecule.anchors("[#6;!$(C(=O)O)]~[#8]")
    return pick(
        acyl_groups(molecule, oxygen),
        "oxygenated, polyunsaturated C22 chain",
        lambda chain: (
            chain.carbons == 22
            and chain.double_bonds > 1
            and not chain.branches
            and is_fatty(chain)
            and chain.skeleton & oxygenated
        ),
    )
