"""Consists of carbon and oxygen alone, and is no oxoanion."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.inorganic import made_of_verdict


@program("CHEBI:23014", "carbon oxide", exact=True, scope="is", within="organooxygen compound")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[!H0]"):
        return no("has hydrogen", atoms)
    found = made_of_verdict(molecule, "carbon and oxygen", ["C"], ["O"])
    if found and molecule.charge < 0 and (atoms := molecule.find("[O-][#6]")):
        return no("is an oxoanion", atoms)
    return found
