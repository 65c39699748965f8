"""A glycosphingolipid whose head holds only uncharged sugars, unsubstituted apart from N-acetyl
groups.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.glycolipids import sphingolipid_sugars
from molkind.chem.lipids.sphingolipids import sphingoids


@program(
    "CHEBI:25513", "neutral glycosphingolipid", exact=True, scope="is", within="glycosphingolipid"
)
def classify(molecule: Molecule) -> Verdict:
    head = {atom for unit in sphingoids(molecule) if unit.head for atom in unit.head.atoms}
    sugar_atoms = {atom for sugar in sphingolipid_sugars(molecule) for atom in sugar.atoms}
    if head & molecule.anchors("[OX2H1,OX1-][P,S,C]=O"):
        return no("has an acidic group in its head")
    if extra := head - sugar_atoms - molecule.find("[NH1]C(=O)[CH3]"):
        return no("has a substituent on its sugars", extra)
    return yes("has only unsubstituted, neutral sugars in its head", head)
