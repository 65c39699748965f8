"""An amino acid with no net charge, a carboxylate group and a protonated amino group."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import amino_acid_verdict

AMMONIUM = "[#7+;!H0;!$([N;r5]=C[#6]);!$(N=[C;!$(C-[!#6])])]"


@program(
    "CHEBI:35238",
    "amino acid zwitterion",
    exact=True,
    scope="is",
    within="zwitterion",
    screen="[#7+;!H0]",
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("has a net charge")
    found = amino_acid_verdict(
        molecule,
        "protonated amino group",
        AMMONIUM,
        "carboxylate group",
        CARBOXYLATE,
        isopeptides=True,
    )
    if found or not molecule.has(CARBOXYLATE):
        return found
    # The amino acid may be an ester or lactam, with the carboxylate group in the other part.
    return (
        amino_acid_verdict(
            molecule,
            "protonated amino group",
            "[NX4+;!H0]",
            "ester or lactam group",
            "[C;$(C(=O)O[#6]),$([r4]=O)]",
        )
        or found
    )
