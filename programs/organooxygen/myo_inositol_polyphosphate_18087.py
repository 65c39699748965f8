"""myo-Inositol phosphorylated at two or more carbons; not a phosphoinositide."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitol_phosphates


@program(
    "CHEBI:18087", "myo-inositol polyphosphate", exact=True, scope="is", within="inositol phosphate"
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        cyclitol_phosphates(molecule),
        "myo-inositol with several phosphate groups outside a phospholipid",
        lambda ring: ring.inositol == "myo" and len(ring.phosphates) > 1,
    )
