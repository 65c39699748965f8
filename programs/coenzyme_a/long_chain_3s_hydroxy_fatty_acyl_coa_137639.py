"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from

# Each core, with the places in it at which an undrawn chain begins.
CORES = {
    "[#6][C@H]([OH])[CH2]C(=O)S[CH2][CH2][NH+0]C(=O)[CH2][CH2][NH+0]C(=O)[C@H]([OH])C([CH3])([CH3])[CH2]OP(=O)([OH])OP(=O)([OH])O[CH2][C@H]1O[C@@H](n2[cH]nc3c([NH2+0])n[cH]nc32)[C@H]([OH])[C@@H]1OP(=O)([OH])[OH]": (
        0,
    ),
}


@program(
    "CHEBI:137639",
    "long-chain (3S)-hydroxy fatty acyl-CoA",
    exact=True,
    scope="is",
    within=("3-hydroxyacyl-CoA", "3-hydroxy fatty acyl-CoA", "long-chain fatty acyl-CoA"),
    screen="CC(C)(COP(O)(=O)OP(O)(=O)OCC1OC(n2cnc3c(N)ncnc32)C(O)C1OP(O)(O)=O)C(O)C(=O)NCCC(=O)NCCSC(=O)CCO",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of long-chain (3S)-hydroxy fatty acyl-CoA")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    for core, starts in CORES.items():
        for match in molecule.matches(core, unique=False):
            chains = [chain_from(molecule, match[start]) for start in starts]
            carbons = sum(chain.carbons for chain in chains)
            if 13 <= carbons <= 22:
                sizes = " and ".join(sorted(chain.shorthand for chain in chains))
                atoms = set(match).union(*(chain.skeleton for chain in chains))
                return yes(
                    "has the skeleton of long-chain (3S)-hydroxy fatty acyl-CoA, with chain composition "
                    + sizes,
                    atoms,
                )
    return no("does not have, in its chains together, 13 to 22 carbons")
