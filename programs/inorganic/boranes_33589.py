"""An uncharged molecule of boron and hydrogen alone."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.inorganic import made_of_verdict


@program(
    "CHEBI:33589",
    "boranes",
    exact=True,
    scope="is",
    within=("boron molecular entity", "inorganic hydride"),
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("is an ion, not a neutral molecule", molecule.find("[!+0]"))
    return made_of_verdict(molecule, "boron and hydrogen", ["B"], ["H"])
