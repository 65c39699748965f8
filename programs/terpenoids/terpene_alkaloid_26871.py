"""A terpenoid with a basic or pyridine nitrogen in a ring."""

from molkind.chem import Molecule, Verdict, no, program


@program("CHEBI:26871", "terpene alkaloid", exact=False, scope="contains", screen="[#7;R]")
def classify(molecule: Molecule) -> Verdict:
    for kind in (
        molecule.verdict("diterpene alkaloid"),
        molecule.verdict("sesquiterpene alkaloid"),
    ):
        if kind:
            return kind
    return no("has no ring nitrogen of the kind that terpene alkaloids have")
