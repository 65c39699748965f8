"""Has an ionised phosphate group on an organic molecule."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program(
    "CHEBI:58945",
    "organophosphate oxoanion",
    exact=True,
    scope="is",
    within=("organic anion", "phosphorus oxoacid derivative"),
    screen="[PX4](=[O,S])[O-]",
)
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(
        molecule, "ionised phosphate group| on an organic molecule", "[PX4;!$(P[#6])](=[O,S])[O-]"
    )
