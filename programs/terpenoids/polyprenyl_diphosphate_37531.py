"""A polyprenol esterified with diphosphoric acid, and nothing more."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.terpenoids.natural_products import carrying


@program(
    "CHEBI:37531",
    "polyprenyl diphosphate",
    exact=True,
    scope="contains",
    within="polyprenol phosphate",
)
def classify(molecule: Molecule) -> Verdict:
    return carrying(
        molecule,
        molecule.verdict("polyprenol phosphate"),
        "free diphosphate group",
        "COP(=O)([OD1])OP(=O)([OD1])[OD1]",
    )
