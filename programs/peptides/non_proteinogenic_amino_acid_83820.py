"""An amino acid that translation does not put into proteins."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.amino_acids import PROTEINOGENIC, alpha_centres, amino_acid_name


@program("CHEBI:83820", "non-proteinogenic amino acid", exact=True, scope="is", within="amino acid")
def classify(molecule: Molecule) -> Verdict:
    coded = molecule.verdict("proteinogenic amino acid")
    if coded:
        return no(f"{coded.reason}, which proteins are made of")
    name = amino_acid_name(molecule)
    if name in PROTEINOGENIC and not any(centre.series for centre in alpha_centres(molecule)):
        return no(f"is {name} with no stated configuration")
    return yes(
        "is an amino acid other than those of proteins", molecule.verdict("amino acid").atoms
    )
