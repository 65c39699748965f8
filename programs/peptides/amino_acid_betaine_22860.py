"""A neutral amino acid whose quaternary nitrogen bears methyl groups and whose carboxy group is
ionised.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import CARBOXYLATE
from molkind.chem.peptides.amino_acids import amino_acid_verdict


@program(
    "CHEBI:22860", "amino-acid betaine", exact=True, scope="is", screen="[NX4+;H0]([CH3])[CH3]"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge:
        return no("has a net charge")
    return amino_acid_verdict(
        molecule,
        "methylated quaternary nitrogen",
        "[NX4+;H0;!$(N[O-])]([CH3])[CH3]",
        "carboxylate group",
        CARBOXYLATE,
    )
