"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from

# Each core, with the places in it at which an undrawn chain begins.
CORES = {
    "[#6]C(=O)[O-]": (0,),
}


@program(
    "CHEBI:78087",
    "tetratriacontapentaenoate",
    exact=True,
    scope="is",
    within=("ultra-long-chain fatty acid anion", "polyunsaturated fatty acid anion"),
    screen="OC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of tetratriacontapentaenoate")
    if molecule.charge != -1:
        return no(f"has a net charge of {molecule.charge}, not -1")
    for core, starts in CORES.items():
        for match in molecule.matches(core, unique=False):
            chains = [chain_from(molecule, match[start]) for start in starts]
            carbons = sum(chain.carbons for chain in chains)
            double_bonds = sum(chain.double_bonds for chain in chains)
            groups = [g.kind for chain in chains for g in chain.substituents if g.atom not in match]
            simple = not any(chain.carbocyclic or chain.triple_bonds for chain in chains)
            if carbons == 34 and double_bonds == 5 and not groups and simple:
                sizes = " and ".join(sorted(chain.shorthand for chain in chains))
                atoms = set(match).union(*(chain.skeleton for chain in chains))
                return yes(
                    "has the skeleton of tetratriacontapentaenoate, with chain composition "
                    + sizes,
                    atoms,
                )
    return no(
        "does not have, in its chains together, 34 carbons; 5 C=C; no further group; no carbon ring or triple bond"
    )
