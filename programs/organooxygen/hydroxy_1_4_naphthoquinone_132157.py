"""A 1,4-naphthoquinone with a hydroxy group on that skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.quinones import hydroxyquinone_verdict


@program(
    "CHEBI:132157",
    "hydroxy-1,4-naphthoquinone",
    exact=True,
    scope="contains",
    within=("hydroxynaphthoquinone", "1,4-naphthoquinones"),
)
def classify(molecule: Molecule) -> Verdict:
    skeleton = molecule.verdict("1,4-naphthoquinones").atoms
    return hydroxyquinone_verdict(molecule, skeleton, "1,4-naphthoquinone")
