"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from

# Each core, with the places in it at which an undrawn chain begins.
CORES = {
    "[#6]C(=O)O[CH]([CH2][OH])[CH2][OH]": (0,),
}


@program(
    "CHEBI:134141",
    "2-acylglycerol 18:1",
    exact=True,
    scope="is",
    within=("monoacylglycerol 18:1", "2-monoglyceride"),
    screen="OCC(CO)OC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of 2-acylglycerol 18:1")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    for core, starts in CORES.items():
        for match in molecule.matches(core, unique=False):
            chains = [chain_from(molecule, match[start]) for start in starts]
            carbons = sum(chain.carbons for chain in chains)
            double_bonds = sum(chain.double_bonds for chain in chains)
            groups = [g.kind for chain in chains for g in chain.substituents if g.atom not in match]
            simple = not any(chain.carbocyclic or chain.triple_bonds for chain in chains)
            if carbons == 18 and double_bonds == 1 and not groups and simple:
                sizes = " and ".join(sorted(chain.shorthand for chain in chains))
                atoms = set(match).union(*(chain.skeleton for chain in chains))
                return yes(
                    "has the skeleton of 2-acylglycerol 18:1, with chain composition " + sizes,
                    atoms,
                )
    return no(
        "does not have, in its chains together, 18 carbons; 1 C=C; no further group; no carbon ring or triple bond"
    )
