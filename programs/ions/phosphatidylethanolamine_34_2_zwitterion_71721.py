"""Drafted from the class's generic structure and name."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import chain_from

# Each core, with the places in it at which an undrawn chain begins.
CORES = {
    "[#6]C(=O)O[CH2][C@H]([CH2]OP(=O)([O-])O[CH2][CH2][NH3+])OC([#6])=O": (0, 17),
}


@program(
    "CHEBI:71721",
    "phosphatidylethanolamine 34:2 zwitterion",
    exact=True,
    scope="is",
    within="1,2-diacyl-sn-glycero-3-phosphoethanolamine zwitterion",
    screen="NCCOP(O)(=O)OCC(COC=O)OC=O",
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, CORES)):
        return no("lacks the skeleton of phosphatidylethanolamine 34:2 zwitterion")
    if molecule.charge != 0:
        return no(f"has a net charge of {molecule.charge}, not 0")
    for core, starts in CORES.items():
        for match in molecule.matches(core, unique=False):
            chains = [chain_from(molecule, match[start]) for start in starts]
            carbons = sum(chain.carbons for chain in chains)
            double_bonds = sum(chain.double_bonds for chain in chains)
            groups = [g.kind for chain in chains for g in chain.substituents if g.atom not in match]
            simple = not any(chain.carbocyclic or chain.triple_bonds for chain in chains)
            if carbons == 34 and double_bonds == 2 and not groups and simple:
                sizes = " and ".join(sorted(chain.shorthand for chain in chains))
                atoms = set(match).union(*(chain.skeleton for chain in chains))
                return yes(
                    "has the skeleton of phosphatidylethanolamine 34:2 zwitterion, with chain composition "
                    + sizes,
                    atoms,
                )
    return no(
        "does not have, in its chains together, 34 carbons; 2 C=C; no further group; no carbon ring or triple bond"
    )
