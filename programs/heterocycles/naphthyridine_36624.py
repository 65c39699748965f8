"""Unsubstituted naphthalene with two of its CH groups replaced by nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted

EDGE = "[cH+0,nX2+0]"
CORE = f"c12{EDGE * 4}c1{EDGE * 4}2"


@program(
    "CHEBI:36624",
    "naphthyridine",
    exact=True,
    scope="is",
    within=("mancude organic heterobicyclic parent", "organonitrogen heterocyclic compound"),
)
def classify(molecule: Molecule) -> Verdict:
    if not (atoms := molecule.find(CORE)):
        return no("is not an unsubstituted aza analogue of naphthalene")
    count = molecule.elements["N"]
    if count != 2:
        return no(f"is a naphthalene with {counted(count, 'ring nitrogen')}, not two", atoms)
    return yes("is naphthalene with two carbons replaced by nitrogen", atoms)
