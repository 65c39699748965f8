"""A glycosylceramide whose one sugar is D-galactose, which may be sulfated."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.lipids.sphingolipids import sphingoids


@program(
    "CHEBI:36498",
    "galactosylceramide",
    exact=True,
    scope="is",
    within="glycosylceramide",
)
def classify(molecule: Molecule) -> Verdict:
    sulfates = molecule.find("[$(S(=O)(=O)(O)O),$([OX1,OX2H1]~S)]")
    for unit in sphingoids(molecule):
        # The galactosyloxy group has twelve atoms.
        if (
            unit.head
            and unit.head.fits(based_on("D-galactosyl"))
            and len(unit.head.atoms - sulfates) == 12
        ):
            return yes(f"has {unit.description}", unit.atoms)
    return no("has a sugar other than D-galactose or its sulfates")
