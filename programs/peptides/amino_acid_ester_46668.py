"""A carboxylic ester of an amino acid, whose nitrogen may be substituted."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.peptides.amino_acids import alpha_verdict, amino_acid_verdict

ESTER_CARBON = "C(=O)-!@O[#6;!$(*=O)]"


@program(
    "CHEBI:46668", "amino acid ester", exact=True, scope="contains", screen="[NX3+0].C(=O)-!@O[#6]"
)
def classify(molecule: Molecule) -> Verdict:
    alpha = alpha_verdict(
        molecule, "ester of an alpha-amino acid", "[NX3+0;!$(N~[N,O])]", ESTER_CARBON
    )
    return alpha or amino_acid_verdict(
        molecule,
        "amino or acylamino group",
        "[NX3+0;$(N[CX4,c]);!$(N~[N,O]);!$(NC(=N)N)]",
        "carboxylic ester group",
        ESTER_CARBON,
    )
