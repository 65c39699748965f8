"""An N-acyl amino acid whose acyl group is acetyl."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import amino_acid_verdict

# An acetamidoquinone is a vinylogous imide, not an acetylated amino group.
ACETYLAMINO = "[NX3;!$(N[C;R]=C[C;R]=O)]C(=O)[CH3]"


@program("CHEBI:21575", "N-acetyl-amino acid", exact=True, scope="is", within="N-acyl-amino acid")
def classify(molecule: Molecule) -> Verdict:
    return amino_acid_verdict(molecule, "acetylamino group", ACETYLAMINO, "carboxy group", CARBOXY)
