"""myo-Inositol with diphosphate at two positions and phosphate at the other four, not ionised."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitol_phosphates


@program(
    "CHEBI:14178",
    "1D-myo-inositol bis(diphosphate) tetrakisphosphate",
    exact=True,
    scope="is",
    within="myo-inositol polyphosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        cyclitol_phosphates(molecule),
        "myo-inositol with two diphosphate and four phosphate groups, all free acids",
        lambda ring: (
            ring.inositol == "myo"
            and sorted(chain.length for chain in ring.phosphates) == [1, 1, 1, 1, 2, 2]
            and not any(chain.charge or chain.ends or chain.modified for chain in ring.phosphates)
        ),
    )
