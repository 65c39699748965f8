"""A zwitterion whose positive charge is on a quaternary ammonium nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import ionic_sites


@program(
    "CHEBI:35284",
    "ammonium betaine",
    exact=True,
    scope="is",
    within=("onium betaine", "quaternary nitrogen compound"),
)
def classify(molecule: Molecule) -> Verdict:
    atoms = molecule.anchors("[NX4+;H0]").intersection(ionic_sites(molecule).positive)
    if atoms:
        return yes("is a zwitterion with a quaternary ammonium nitrogen", atoms)
    return no("has no quaternary ammonium nitrogen apart from the negative charge")
