"""Consists of nitrogen and oxygen alone, and is not the anion of a common oxoacid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:35196",
    "nitrogen oxide",
    exact=True,
    scope="assembly",
    within=("inorganic oxide", "nitrogen molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0 and (atoms := molecule.find("[O-]N=N[O-]", "O=[#7;!$(*~[#7])]~[O-]")):
        return no("is an oxoanion", atoms)
    return made_of_verdict(molecule, "nitrogen and oxygen", ["N"], ["O"])
