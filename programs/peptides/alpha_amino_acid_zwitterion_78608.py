"""An amino acid zwitterion whose ammonium and carboxylate groups are on one carbon."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import alpha_verdict, amino_acid_verdict


@program("CHEBI:78608", "alpha-amino acid zwitterion", exact=True, scope="is", screen="[NX4+;!H0]")
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("has a net charge")
    acid = amino_acid_verdict(
        molecule,
        "protonated amino group",
        "[NX4+;!H0]",
        "carboxylate group",
        CARBOXYLATE,
        isopeptides=True,
    )
    return acid and alpha_verdict(
        molecule, "alpha-ammonio carboxylate group", "[NX4+;!H0]", CARBOXYLATE
    )
