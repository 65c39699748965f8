"""Diphenyl ether with one carboxy group, at any position, and no other substituent."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY


@program(
    "CHEBI:72633",
    "phenoxybenzoic acid",
    exact=True,
    scope="is",
    within=("benzoic acids", "aromatic ether"),
)
def classify(molecule: Molecule) -> Verdict:
    ethers = molecule.matches("c1ccccc1-!@[OX2]-!@c1ccccc1")
    if not ethers:
        return no("is a benzoic acid with no diphenyl ether skeleton")
    others = molecule.find("[!#1]").difference(ethers[0], molecule.matches(CARBOXY)[0])
    if others or molecule.charge:
        return no(
            "has more than one carboxy group's worth of substituents on diphenyl ether", others
        )
    return yes("is diphenyl ether with one carboxy group and nothing else", molecule.atoms)
