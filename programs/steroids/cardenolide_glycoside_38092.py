"""A cardenolide, with its butenolide ring, that has a glycosyl group on O-3."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.natural_products import (
    glycans_on,
)
from molkind.chem.terpenoids.steroids import steroids
from molkind.chem.wording import counted


@program(
    "CHEBI:38092", "cardenolide glycoside", exact=True, scope="contains", within="cardenolides"
)
def classify(molecule: Molecule) -> Verdict:
    for steroid in steroids(molecule):
        if not steroid.groups("C1=CC(=O)OC1", 17):
            return no("has a saturated lactone ring, so is a cardanolide", steroid.atoms)
        for glycan in glycans_on(molecule, [steroid.locants[3]]):
            residues = counted(glycan.size, "sugar residue")
            return yes(f"is a cardenolide with {residues} on O-3", steroid.atoms | glycan.atoms)
    return no("has no glycosyl group on O-3")
