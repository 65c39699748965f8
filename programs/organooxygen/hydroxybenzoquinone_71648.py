"""A benzoquinone with a hydroxy group on that skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.quinones import hydroxyquinone_verdict


@program(
    "CHEBI:71648",
    "hydroxybenzoquinone",
    exact=True,
    scope="contains",
    within=("benzoquinones", "organic hydroxy compound"),
)
def classify(molecule: Molecule) -> Verdict:
    skeleton = molecule.verdict("benzoquinones").atoms
    return hydroxyquinone_verdict(molecule, skeleton, "benzoquinone")
