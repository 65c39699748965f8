"""Suggested by a prostanoid, a cysteinyl leukotriene, or an oxygenated and polyunsaturated C20
fatty acyl chain, that is uncharged.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.lipids.prostanoids import prostanoids
from molkind.chem.picking import pick

LONG_ACYL = "C(=O)C~C~C~C~C~C~C~C~C~C~C"
CYSTEINYL_LEUKOTRIENE = "NCCSC(C=CC=CC=C)C(O)CCCC=O"


@program(
    "CHEBI:23899",
    "icosanoid",
    exact=False,
    scope="is",
    screen=LONG_ACYL,
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(LONG_ACYL):
        return no("has no aliphatic acyl chain of twelve or more carbons")
    if molecule.charge or molecule.has("P"):
        return no("is not uncharged, or is a phosphate")
    for unit in prostanoids(molecule):
        # An oxane in a branched chain is a polyketide's, not a thromboxane's.
        if unit.ring != "thromboxane" or not unit.chain.branches:
            return yes("has the skeleton of a prostanoid", unit.chain.skeleton)
    if atoms := molecule.find(CYSTEINYL_LEUKOTRIENE):
        return yes("has the head of a cysteinyl leukotriene, whatever is left of its tail", atoms)
    chains = [chain for chain in acyl_groups(molecule) if chain.carbons == 20 and chain.straight]
    return pick(
        chains,
        "oxygenated, polyunsaturated C20 acyl chain",
        lambda chain: (
            chain.double_bonds > 1
            and chain.substituents
            and not chain.has(2, "C[#7]")
            and is_fatty(chain)
        ),
    )
