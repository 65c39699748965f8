"""A hydrocarbon in which only halogen atoms replace hydrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import foreign_atoms


@program(
    "CHEBI:24472",
    "halohydrocarbon",
    exact=True,
    scope="is",
    within=("organohalogen compound", "molecule"),
)
def classify(molecule: Molecule) -> Verdict:
    if others := foreign_atoms(molecule, "[F,Cl,Br,I][#6]"):
        return no("has heteroatoms outside its halogen atoms", others)
    return yes("is a hydrocarbon but for its halogen atoms", molecule.find("[F,Cl,Br,I][#6]"))
