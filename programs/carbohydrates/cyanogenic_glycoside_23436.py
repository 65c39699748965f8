"""A glycoside whose aglycone has a nitrile group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycosides


@program(
    "CHEBI:23436",
    "cyanogenic glycoside",
    exact=True,
    scope="contains",
    within="glycoside",
    screen="C#N",
)
def classify(molecule: Molecule) -> Verdict:
    nitriles = molecule.anchors("[NX1]#C[#6]")
    return pick(
        glycosides(molecule),
        "glycoside with a nitrile group in its aglycone",
        lambda glycan: glycan.aglycone & nitriles,
    )
