"""An alkaloid of tryptophan and one isoprene unit, as the ergot alkaloids are."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:65322",
    "hemiterpenoid indole alkaloid",
    exact=False,
    scope="contains",
    within="ergot alkaloid",
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("ergot alkaloid")
