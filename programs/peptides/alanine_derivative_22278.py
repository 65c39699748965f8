"""The whole carbon skeleton of alanine and no more, with other groups on it."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.peptides.amino_acids import derivative_verdict

# Sulfur that joins two alanines makes a lanthionine, which is named for them.
CYSTEINE = "C([S;!$(S([CH2][CH](N)C=O)[CH2][CH](N)C=O)])C([#7])C=O"


@program(
    "CHEBI:22278", "alanine derivative", exact=True, scope="contains", screen="[#7]C(C(~O)~[!#6])C"
)
def classify(molecule: Molecule) -> Verdict:
    found = derivative_verdict(molecule, "alanine")
    if found and (atoms := molecule.anchors(CYSTEINE).intersection(found.atoms)):
        return no("has sulfur on its beta carbon, so is a derivative of cysteine", atoms)
    return found
