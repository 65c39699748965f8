"""A naphthoquinone with a hydroxy group on that skeleton."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.quinones import hydroxyquinone_verdict


@program(
    "CHEBI:132155",
    "hydroxynaphthoquinone",
    exact=True,
    scope="contains",
    within=("naphthoquinone", "organic hydroxy compound"),
)
def classify(molecule: Molecule) -> Verdict:
    skeleton = molecule.verdict("naphthoquinone").atoms
    return hydroxyquinone_verdict(molecule, skeleton, "naphthoquinone")
