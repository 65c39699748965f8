"""A glycosphingolipid with a carboxy, sulfate or phosphate group in its head."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.sphingolipids import sphingoids


@program(
    "CHEBI:36526", "acidic glycosphingolipid", exact=True, scope="is", within="glycosphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    head = {atom for unit in sphingoids(molecule) if unit.head for atom in unit.head.atoms}
    acids = head & molecule.anchors("[OX2H1,OX1-][P,S,C]=O")
    if acids:
        return yes("has an acidic group in its glycosyl head", acids)
    return no("has no carboxy, sulfate or phosphate group in its head")
