"""An alpha-amino acid that translation does not put into proteins."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:83925",
    "non-proteinogenic alpha-amino acid",
    exact=True,
    scope="is",
    within=("alpha-amino acid", "non-proteinogenic amino acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is an alpha-amino acid other than those of proteins",
        molecule.verdict("alpha-amino acid").atoms,
    )
