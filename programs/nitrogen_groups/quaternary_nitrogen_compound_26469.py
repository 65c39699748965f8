"""Neutral as a whole, with a quaternary nitrogen atom."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import charge_in_words, ionic_sites


@program(
    "CHEBI:26469",
    "quaternary nitrogen compound",
    exact=True,
    scope="contains",
    within="organonitrogen compound",
    screen="[#7+;H0]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no(f"has {charge_in_words(molecule.charge)}")
    if atoms := molecule.anchors("[#7+;H0]").intersection(
        ionic_sites(molecule).positive
    ) or molecule.anchors("[N+](#C)[O-,N-,S-,C-]"):
        return yes("is neutral, with a quaternary nitrogen atom", atoms)
    return no("has no quaternary nitrogen atom")
