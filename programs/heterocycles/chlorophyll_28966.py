"""A neutral magnesium porphyrin with a fifth ring fused between a pyrrole ring and a bridge."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:28966",
    "chlorophyll",
    exact=True,
    scope="is",
    within="magnesium porphyrin",
    screen="[Mg]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, and a chlorophyll is neutral")
    return group_verdict(
        molecule,
        "fifth ring",
        "[#6]1(~[#6]~[#7])~[#6]~[#6]~[#6]2~[#6]~[#6]~[#7]~[#6]~1~2",
        where="fused to its porphyrin between a pyrrole ring and a bridge",
    )
