"""A hydrocarbon but for two primary amino groups."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import count_verdict, foreign_atoms
from molkind.chem.groups.nitrogen import PRIMARY_AMINO


@program("CHEBI:35410", "primary diamine", exact=True, scope="is", within="diamine")
def classify(molecule: Molecule) -> Verdict:
    if atoms := foreign_atoms(molecule, PRIMARY_AMINO):
        return no("has heteroatoms besides NH2", atoms)
    return count_verdict(molecule, 2, "primary amino group", PRIMARY_AMINO)
