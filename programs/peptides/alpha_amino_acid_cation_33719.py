"""The cation of an alpha-amino acid; not that of a betaine with only its acid protonated."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.composition.charges import radical_atoms
from molkind.chem.peptides.amino_acids import AMINO_NITROGEN, alpha_verdict


@program(
    "CHEBI:33719", "alpha-amino-acid cation", exact=True, scope="is", within="amino-acid cation"
)
def classify(molecule: Molecule) -> Verdict:
    onium = molecule.has("[NX4+,SX3+,SeX3+]") and molecule.has("[NH2][CX4]C=O")
    if not (molecule.has("[#7+;!H0]") or onium or radical_atoms(molecule)):
        return no("is not protonated on nitrogen, nor an onium ion with a free amino group")
    return alpha_verdict(
        molecule, "alpha-amino acid group", f"[$({AMINO_NITROGEN}),$([NX4+])]", "C(=O)[OD1]"
    )
