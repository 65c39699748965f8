"""A neutral compound of C, H and O that is made of unsubstituted sugar residues alone."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues, free_glycans
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:16646",
    "carbohydrate",
    exact=True,
    scope="is",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion")
    if set(molecule.elements) - {"C", "H", "O"}:
        return no("has an element other than carbon, hydrogen and oxygen")
    if free_glycans(molecule):
        return pick(free_glycans(molecule), "chain of unsubstituted sugars as its whole structure")
    residues = carbohydrate_residues(molecule)
    atoms = {atom for sugar in residues for atom in sugar.atoms}
    if len(atoms) < len(molecule.atoms) - molecule.elements["H"]:
        return no("has a substituent or an aglycone that is no sugar")
    if len(residues) > 1 and (len(residues) - sum(bool(sugar.link) for sugar in residues)) > 1:
        return no("has sugar residues that no glycosidic bond joins")
    return pick(residues, "sugar skeleton with no substituent")
