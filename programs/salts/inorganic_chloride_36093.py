"""A chloride salt without carbon, or the covalent chloride of a metal or a metalloid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.elements import METALLOIDS, METALS


@program(
    "CHEBI:36093",
    "inorganic chloride",
    exact=True,
    scope="assembly",
    within=("inorganic molecular entity", "chlorine molecular entity"),
)
def classify(molecule: Molecule) -> Verdict:
    if salt := molecule.verdict("chloride salt"):
        return salt
    others = set(molecule.elements) - {"Cl"}
    if len(others) == 1 and others <= METALS | METALLOIDS and not molecule.has("[!+0,!H0]"):
        return yes("consists of chlorine and a metal or metalloid alone", molecule.find("Cl"))
    return no("is no chloride salt, nor the neutral chloride of a metal", molecule.find("Cl"))
