"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from

# Each core, with the places in it at which an undrawn chain begins.
CORES = {
    "[#6]C(=O)S[CH2][CH2][NH+0]C(=O)[CH2][CH2][NH+0]C(=O)[C@H]([OH])C([CH3])([CH3])[CH2]OP(=O)([O-])OP(=O)([O-])O[CH2][C@H]1O[C@@H](n2[cH]nc3c([NH2+0])n[cH]nc32)[C@H]([OH])[C@@H]1OP(=O)([O-])[O-]": (
        0,
    ),
}


@program(
    "CHEBI:139563",
    "octadecatrienoyl-CoA(4-)",
    exact=True,
    scope="is",
    within=("polyunsaturated fatty acyl-CoA(4-)", "long-chain fatty acyl-CoA(4-)"),
    screen="CC(C)(COP(O)(=O)OP(O)(=O)OCC1OC(n2cnc3c(N)ncnc32)C(O)C1OP(O)(O)=O)C(O)C(=O)NCCC(=O)NCCSC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of octadecatrienoyl-CoA(4-)")
    if molecule.charge != -4:
        return no(f"has a net charge of {molecule.charge}, not -4")
    for core, starts in CORES.items():
        for match in molecule.matches(core, unique=False):
            chains = [chain_from(molecule, match[start]) for start in starts]
            carbons = sum(chain.carbons for chain in chains)
            double_bonds = sum(chain.double_bonds for chain in chains)
            groups = [g.kind for chain in chains for g in chain.substituents if g.atom not in match]
            simple = not any(chain.carbocyclic or chain.triple_bonds for chain in chains)
            if carbons == 18 and double_bonds == 3 and not groups and simple:
                sizes = " and ".join(sorted(chain.shorthand for chain in chains))
                atoms = set(match).union(*(chain.skeleton for chain in chains))
                return yes(
                    "has the skeleton of octadecatrienoyl-CoA(4-), with chain composition " + sizes,
                    atoms,
                )
    return no(
        "does not have, in its chains together, 18 carbons; 3 C=C; no further group; no carbon ring or triple bond"
    )
