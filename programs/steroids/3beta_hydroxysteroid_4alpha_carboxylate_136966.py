"""A 3beta-hydroxy steroid with a carboxylate group on the alpha face of C-4."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.groups import HYDROXY
from molkind.chem.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:136966",
    "3beta-hydroxysteroid-4alpha-carboxylate",
    exact=True,
    scope="contains",
    screen="[CX4;R]",
)
def classify(molecule: Molecule) -> Verdict:
    genus = steroid_bearing(molecule, "hydroxy group", HYDROXY, 3, face="beta")
    if not genus:
        return genus
    found = steroid_bearing(molecule, "carboxylate group", "C(=O)[O-]", 4, face="alpha")
    if not found:
        return found
    return yes(
        "has 3beta-hydroxy and 4alpha-carboxylate groups on a steroid skeleton",
        found.atoms + genus.atoms,
    )
