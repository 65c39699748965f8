"""A steroid with a basic nitrogen on its side chain, or a cortistatin."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import (
    SYNTHETIC_GROUP,
)
from molkind.chem.terpenoids.steroids import steroids


@program(
    "CHEBI:26767",
    "steroid alkaloid",
    exact=False,
    scope="contains",
    within="steroid",
    screen="[#7]",
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        amines = steroid.groups("[N;+0;!$(N*=[O,S,N]);!$(N[!#6]);!$(N#*)]", 18, 20, 22, 26, 27)
        if amines and 21 in steroid.locants and not molecule.has(SYNTHETIC_GROUP):
            return yes("is a steroid with a basic nitrogen", [*steroid.atoms, amines[0].atom])
    if cortistatin := molecule.verdict("cortistatins"):
        return cortistatin
    return no("has no basic nitrogen on its side chain")
