"""A magnesium porphyrin with a fifth, carbocyclic ring."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups import group_verdict


@program(
    "CHEBI:28966",
    "chlorophyll",
    exact=True,
    scope="contains",
    within="magnesium porphyrin",
    screen="[Mg]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule,
        "fifth ring| fused to its porphyrin between a pyrrole ring and a bridge",
        "[#6]1(~[#6]~[#7])~[#6]~[#6]~[#6]2~[#6]~[#6]~[#7]~[#6]~1~2",
    )
