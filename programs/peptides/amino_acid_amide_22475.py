"""The carboxamide of an amino acid, where the amide is not a peptide bond."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.amino_acids import amino_acid_name
from molkind.chem.peptides.residues import peptides

# An unfused lactam, but no imide, counts where the alpha-amino group stays free outside its ring.
ALPHA = "[C;!R,$(C(@[Nx2;!$(N(C=O)C=O)])@[CH]!@[NH2])](=O)([NX3])[CX4][NX3,NX4+;!$(N~[N,O]);!R,$(N@CC=O)]"
FURTHER = tuple(f"[NH2,NX4+][CX4;!R]{'[CX4;!R]' * between}C(=O)-!@[NX3]" for between in (1, 2))


@program(
    "CHEBI:22475",
    "amino acid amide",
    exact=True,
    scope="contains",
    screen=("N[CX4]C(=O)N", "N[CX4][CX4]C(=O)N", "N[CX4][CX4][CX4]C(=O)N"),
)
def classify(molecule: Molecule) -> Verdict:
    links = {link.carbon for peptide in peptides(molecule) for link in peptide.bonds}
    for match in molecule.matches(ALPHA):
        if match[0] not in links:
            return yes("has an alpha-amino acid whose carboxy group is an amide", match)
    if not links and not amino_acid_name(molecule) and (atoms := molecule.find(*FURTHER)):
        return yes("has the amide of an amino acid whose amino group is further off", atoms)
    return no("has no amide of an amino acid, other than a peptide bond")
