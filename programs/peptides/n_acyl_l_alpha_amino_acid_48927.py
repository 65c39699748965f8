"""An L-alpha-amino acid with an acyl group on a nitrogen."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY
from molkind.chem.peptides.amino_acids import alpha_centres
from molkind.chem.terpenoids.frames import carbon_frames


@program(
    "CHEBI:48927", "N-acyl-L-alpha-amino acid", exact=True, scope="is", within="N-acyl-L-amino acid"
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("OC(=O)[CH]NC(=O)N[CH]C(=O)N[CX4]"):
        return no("is a peptide, with its last residue joined by a urea link", atoms)
    acylated = {
        atom
        for frame in carbon_frames(molecule)
        if frame.count("[#6;!$(*=O)][#7]C=O")
        for atom in frame.atoms
    }
    for centre in alpha_centres(molecule):
        free = centre.carboxy in molecule.anchors(CARBOXY)
        if free and centre.series == "L" and centre.carbon in acylated:
            return yes("is an L-alpha-amino acid with an acyl group on a nitrogen", centre[:3])
    return no("has no acyl group on a nitrogen of its L-alpha-amino acid")
