"""A compound built on 4,6-diaminocyclohexane-1,2,3-triol."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.picking import pick
from molkind.chem.sugars.cyclitols import cyclitols


@program(
    "CHEBI:61800",
    "2-deoxystreptamine derivative",
    exact=True,
    scope="contains",
    within="amino cyclitol",
)
def classify(molecule: Molecule) -> Verdict:
    return pick(
        cyclitols(molecule),
        "2-deoxystreptamine ring",
        lambda ring: set(ring.ring) <= molecule.find("[CH2]1C(N)C(O)C(O)C(O)C1N"),
    )
