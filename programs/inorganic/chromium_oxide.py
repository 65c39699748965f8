"""Consists of chromium and oxygen alone, and is not a chromate."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:48235",
    "chromium oxide",
    exact=True,
    scope="assembly",
    within="chromium molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0 and (atoms := molecule.find("[Cr;D4](~[OD1])(~[OD1])~[OD1]")):
        return no("is a chromate, an oxoanion", atoms)
    return made_of_verdict(molecule, "chromium and oxygen", ["Cr"], ["O"])
