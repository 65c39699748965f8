"""Glycerol with one acyl group or fatty ether chain, and no net charge."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.glycerolipids import glycerol_with, glycerolipids


@program(
    "CHEBI:76575",
    "monoradylglycerol",
    exact=True,
    scope="is",
    screen=("[#6][OX2]CC([OH])C[OH]", "[#6][OX2]C(C[OH])C[OH]"),
)
def classify(molecule: Molecule) -> Verdict:
    if not glycerolipids(molecule):
        return no("has no acyl group or long ether chain on glycerol")
    if molecule.has("OC(=O)[CX4][$(c),$(Oc),$([CX4]c)]"):
        return no("is the ester of an arylacetic or arylpropanoic acid, as in drugs, and no lipid")
    return glycerol_with(molecule, "radyl", "H", "H", unordered=3, charge=0)
