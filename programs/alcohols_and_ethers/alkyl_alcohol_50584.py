"""A saturated chain that carries hydroxy groups."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ALCOHOL, foreign_atoms


@program("CHEBI:50584", "alkyl alcohol", exact=True, scope="is", within="aliphatic alcohol")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[R]", "[#6]=,#[#6]"):
        return no("has a ring or an unsaturated bond", atoms)
    if atoms := foreign_atoms(molecule, ALCOHOL):
        return no("has heteroatoms outside its hydroxy groups", atoms)
    return yes("is an alkane with hydroxy groups", molecule.find(ALCOHOL))
