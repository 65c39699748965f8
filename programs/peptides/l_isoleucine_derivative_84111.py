"""A derivative of isoleucine with the L configuration; not one of L-alloisoleucine."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.amino_acids import derivative_verdict


@program(
    "CHEBI:84111",
    "L-isoleucine derivative",
    exact=True,
    scope="contains",
    within="isoleucine derivative",
)
def classify(molecule: Molecule) -> Verdict:
    found = derivative_verdict(molecule, "isoleucine", series="L")
    if found and not molecule.find("CC[C@@H](C)[C@H]([#7])[CX3]").isdisjoint(found.atoms):
        return no("has the skeleton of L-alloisoleucine, the epimer at C-3", found.atoms)
    return found
