"""A zwitterion whose positive charge is on a hydrogen-free onium atom."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import ionic_sites
from molkind.chem.composition.elements import METALS, elements_among


@program("CHEBI:35281", "onium betaine", exact=True, scope="is", within="zwitterion")
def classify(molecule: Molecule) -> Verdict:
    if elements_among(molecule, METALS):
        return no("is a metal complex, whose formal charges only book-keep its bonds")
    atoms = molecule.anchors("[+;H0]").intersection(ionic_sites(molecule).positive)
    if atoms:
        return yes("is a zwitterion with a hydrogen-free onium atom", atoms)
    return no("has no hydrogen-free onium atom apart from the negative charge")
