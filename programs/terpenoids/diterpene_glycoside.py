"""A glycoside of a diterpenoid. The crocins have a C20 chain too, but it is a carotenoid's middle."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.natural_products import glycosylated


@program("CHEBI:71939", "diterpene glycoside", exact=False, scope="contains", within="diterpenoid")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("C=CC([CH3])=CC=CC=C([CH3])C=C"):
        return no("has the tail-to-tail chain of an apo carotenoid", atoms)
    return glycosylated(molecule, molecule.verdict("diterpenoid"))
