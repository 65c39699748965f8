"""A steroid with a cholestane skeleton; triterpenoids, spirostans and alkaloids have their own."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.terpenoids.steroid_positions import (
    steroid_parent,
)
from molkind.chem.terpenoids.steroids import steroids


@program("CHEBI:50401", "cholestanoid", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if 14 in steroid.methyl_sites or 9 in steroid.methyl_sites:
            return no("has the further methyl groups of a triterpenoid", steroid.atoms)
        if closed := steroid.side_chain & molecule.anchors("[CX4](@O)(@C)-[O,N]", "C@N"):
            return no("has its side chain closed to a ketal or a nitrogen ring", closed)
    return steroid_parent(molecule, "cholestane")
