"""An alkaloid with a quinoline nucleus: a cinchona alkaloid or a furoquinoline."""

from molkind.chem import Molecule, Verdict, no, program


@program(
    "CHEBI:26509", "quinoline alkaloid", exact=False, scope="contains", screen="n1cccc2ccccc12"
)
def classify(molecule: Molecule) -> Verdict:
    for family in (molecule.verdict("cinchona alkaloid"),):
        if family:
            return family
    return no("has no quinoline nucleus of the kind that alkaloids have")
