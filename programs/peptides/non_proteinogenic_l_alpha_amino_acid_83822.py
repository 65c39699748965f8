"""An L-alpha-amino acid that translation does not put into proteins."""

from molkind.chem import Molecule, Verdict, program, yes


@program(
    "CHEBI:83822",
    "non-proteinogenic L-alpha-amino acid",
    exact=True,
    scope="is",
    within=("L-alpha-amino acid", "non-proteinogenic amino acid"),
)
def classify(molecule: Molecule) -> Verdict:
    return yes(
        "is an L-alpha-amino acid other than those of proteins",
        molecule.verdict("L-alpha-amino acid").atoms,
    )
