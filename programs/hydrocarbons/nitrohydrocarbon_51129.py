"""A hydrocarbon in which only nitro groups replace hydrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import foreign_atoms
from molkind.chem.groups.nitrogen import NITRO


@program(
    "CHEBI:51129",
    "nitrohydrocarbon",
    exact=True,
    scope="is",
    within=("C-nitro compound", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    if others := foreign_atoms(molecule, NITRO):
        return no("has heteroatoms outside its nitro groups", others)
    return yes("is a hydrocarbon but for its nitro groups", molecule.find(NITRO))
