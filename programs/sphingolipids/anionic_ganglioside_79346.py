"""A ganglioside that has lost protons from its sialic acids."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.glycolipids import sialic_acids
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.lipids.sphingolipids import sphingoid_with


@program("CHEBI:79346", "anionic ganglioside", exact=True, scope="is", within="sphingolipid")
def classify(molecule: Molecule) -> Verdict:
    if not sialic_acids(molecule):
        return no("has no sialic acid in the head group of its sphingoid base")
    return sphingoid_with(molecule, acyl="acyl", head=based_on("glycosyl"), charge="anion")
