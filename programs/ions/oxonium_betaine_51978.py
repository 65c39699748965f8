"""A zwitterion whose positive charge is on an oxonium oxygen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import ionic_sites


@program("CHEBI:51978", "oxonium betaine", exact=True, scope="is", within="onium betaine")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("[#8+;H0]").intersection(ionic_sites(molecule).positive)
    if atoms:
        return yes("is a zwitterion with an oxonium oxygen", atoms)
    return no("has no oxonium oxygen apart from the negative charge")
