"""Glycerol with 18:1(9Z) acyl, 18:1(9Z) acyl and hydroxy in any order, with no net charge."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.glycerolipids import glycerol_with


@program("CHEBI:75945", "dioleoylglycerol", exact=True, scope="is", within="diglyceride")
def classify(molecule: Molecule) -> Verdict:
    return glycerol_with(molecule, "18:1(9Z)", "18:1(9Z)", "H", unordered=3, charge=0)
