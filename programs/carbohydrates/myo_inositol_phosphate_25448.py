"""A phosphate of myo-inositol; not a zwitterion, a phosphatidylinositol or a sphingolipid."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitols


@program(
    "CHEBI:25448", "myo-inositol phosphate", exact=True, scope="is", within="inositol phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    if glycerolipids(molecule) or sphingoids(molecule):
        return no("is a phospholipid, in which the inositol phosphate is only the head group")
    return pick(
        cyclitols(molecule),
        "myo-inositol with a phosphate ester that is not ionised",
        lambda ring: ring.inositol == "myo" and any(not chain.charge for chain in ring.phosphates),
    )
