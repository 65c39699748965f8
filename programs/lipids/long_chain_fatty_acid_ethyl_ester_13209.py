"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from

# Each core, with the places in it at which an undrawn chain begins.
CORES = {
    "[#6]C(=O)O[CH2][CH3]": (0,),
}


@program(
    "CHEBI:13209",
    "long-chain fatty acid ethyl ester",
    exact=True,
    scope="is",
    within="fatty acid ethyl ester",
    screen="CCOC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of long-chain fatty acid ethyl ester")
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
                    "has the skeleton of long-chain fatty acid ethyl ester, with chain composition "
                    + sizes,
                    atoms,
                )
    return no("does not have, in its chains together, 13 to 22 carbons")
