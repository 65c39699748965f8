"""A steroid with a formyl group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ALDEHYDE


@program("CHEBI:131565", "steroid aldehyde", exact=True, scope="contains", within="steroid")
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.find(ALDEHYDE)
    return (
        yes("is a steroid with an aldehyde group", atoms) if atoms else no("has no aldehyde group")
    )
