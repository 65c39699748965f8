"""A quinone with a hydroxy group on its quinonoid ring, or on a benzene ring fused to that."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.quinones import hydroxyquinone_verdict, quinones


@program(
    "CHEBI:132130",
    "hydroxyquinone",
    exact=True,
    scope="contains",
    within=("quinone", "organic hydroxy compound"),
)
def classify(molecule: Molecule) -> Verdict:
    rings = [quinone.atoms for quinone in quinones(molecule)]
    fused = [
        benzene
        for benzene in molecule.matches("c1ccccc1")
        if any(len(ring.intersection(benzene)) > 1 for ring in rings)
    ]
    return hydroxyquinone_verdict(molecule, frozenset[int]().union(*rings, *fused), "quinone")
