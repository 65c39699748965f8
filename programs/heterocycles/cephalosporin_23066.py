"""A 7-aminocephem-4-carboxylic acid or ester that is neutral, or a cation by a quaternary nitrogen."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.rings.families import skeleton

CEPHEM_CORE = "S1CC=C(C(=O)[#8])N2C(=O)C([#7])C12"


@program(
    "CHEBI:23066",
    "cephalosporin",
    exact=True,
    scope="is",
    within="cephem",
    screen=CEPHEM_CORE,
)
def classify(molecule: Molecule) -> Verdict:
    found = skeleton(
        molecule,
        "7-aminocephem-4-carboxylic acid",
        CEPHEM_CORE,
        drawn=True,
    ).decide()
    if found and (molecule.charge < 0 or (molecule.charge and molecule.has("[#7+;!H0]"))):
        return no("is the conjugate base or acid of a cephalosporin", found.atoms)
    return found
