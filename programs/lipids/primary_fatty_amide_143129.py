"""Has NH2 on the acyl group of an aliphatic, monocarboxylic fatty acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.picking import pick


@program(
    "CHEBI:143129",
    "primary fatty amide",
    exact=True,
    scope="contains",
    within=("primary carboxamide", "fatty amide"),
)
def classify(molecule: Molecule) -> Verdict:
    acyl_carbons = molecule.anchors("[CX3](=[OX1])[#7,#8,#16]")
    return pick(
        acyl_groups(molecule, "[NX3H2]"),
        "aliphatic, monocarboxylic fatty acyl group on an NH2 group",
        lambda chain: (
            is_fatty(chain) and not chain.aromatic and len(chain.skeleton & acyl_carbons) == 1
        ),
    )
