"""Naphthalene with two nitro groups and nothing else."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.nitrogen import NITRO
from molkind.chem.rings.families import skeleton
from molkind.chem.rings.substituents import bears


@program(
    "CHEBI:50636",
    "dinitronaphthalene",
    exact=True,
    scope="is",
    within=("nitroarene", "naphthalenes"),
)
def classify(molecule: Molecule) -> Verdict:
    if others := frozenset(molecule.atoms) - molecule.find("c1ccc2ccccc2c1", NITRO):
        return no("has more than naphthalene and nitro groups", others)
    return skeleton(molecule, "naphthalene").bearing_all(bears("nitro", times=2)).decide()
