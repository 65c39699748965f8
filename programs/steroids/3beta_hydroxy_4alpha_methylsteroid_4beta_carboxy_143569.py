"""A 3beta-hydroxy steroid with 4alpha-methyl and 4beta-carboxylate groups."""

from molkind.chem import Molecule, Verdict, program, yes
from molkind.chem.groups import HYDROXY
from molkind.chem.steroid_verdicts import steroid_bearing


@program(
    "CHEBI:143569",
    "3beta-hydroxy-4alpha-methylsteroid-4beta-carboxylate",
    exact=True,
    scope="contains",
    screen="[CX4;R]",
)
def classify(molecule: Molecule) -> Verdict:
    genus = steroid_bearing(molecule, "hydroxy group", HYDROXY, 3, face="beta")
    if not genus:
        return genus
    first = steroid_bearing(molecule, "methyl group", "[CH3]", 4, face="alpha")
    if not first:
        return first
    second = steroid_bearing(molecule, "carboxylate group", "C(=O)[O-]", 4, face="beta")
    if not second:
        return second
    return yes(
        "is a 3beta-hydroxy steroid with 4alpha-methyl and 4beta-carboxylate groups",
        first.atoms + second.atoms,
    )
