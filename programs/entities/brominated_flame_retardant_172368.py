"""Suggested by a cyclic hydrocarbon or diaryl ether with three or more bromines and nothing else."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import foreign_atoms
from molkind.chem.wording import counted


@program(
    "CHEBI:172368",
    "brominated flame retardant",
    exact=False,
    scope="is",
    within="organobromine compound",
)
def classify(molecule: Molecule) -> Verdict:
    if others := foreign_atoms(molecule, "Br[#6]", "[OX2;!R](c)c"):
        return no("has heteroatoms besides bromine and a diaryl ether's oxygen", others)
    bromines = molecule.anchors("Br[#6;R]")
    has = f"has {counted(len(bromines), 'bromine atom')} on its rings"
    if len(bromines) < 3:
        return no(f"{has}, so is not polybrominated as the usual flame retardants are", bromines)
    return yes(f"{has}, on a hydrocarbon or diaryl ether skeleton", bromines)
