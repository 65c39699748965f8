"""myo-Inositol with one doubly deprotonated phosphate group and five free hydroxy groups."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitols

CORE = "O=P([O-])([O-])O[CH]1[CH]([OH])[CH]([OH])[CH]([OH])[CH]([OH])[CH]1[OH]"


@program(
    "CHEBI:84139",
    "myo-inositol phosphate(2-)",
    exact=True,
    scope="is",
    within="inositol phosphate oxoanion",
)
def classify(molecule: Molecule) -> Verdict:
    if not molecule.has(CORE):
        return no("is not an inositol whose only substituent is one phosphate dianion")
    return pick(cyclitols(molecule), "myo-inositol ring", lambda ring: ring.inositol == "myo")
