"""Suggested by a prostanoid, or an oxygenated and polyunsaturated C20 fatty acyl chain, that
is anionic.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.prostanoids import prostanoids
from molkind.chem.picking import pick


@program(
    "CHEBI:62937", "icosanoid anion", exact=False, scope="is", screen="C(=O)C~C~C~C~C~C~C~C~C~C~C"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge >= 0 or molecule.has("P"):
        return no("is not anionic, or is a phosphate")
    for unit in prostanoids(molecule):
        return yes("has the skeleton of a prostanoid", unit.chain.skeleton)
    chains = [chain for chain in acyl_groups(molecule) if chain.carbons == 20 and chain.length > 15]
    return pick(
        chains,
        "oxygenated, polyunsaturated C20 acyl chain",
        lambda chain: chain.double_bonds > 1 and chain.substituents and not chain.branches,
    )
