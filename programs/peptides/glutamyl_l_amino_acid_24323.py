"""A dipeptide in which an alpha- or gamma-glutamyl group acylates an L-amino acid or glycine."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY, carbon_framework
from molkind.chem.peptides.amino_acids import alpha_centres

# The first two atoms are the acylated atom and the carbon that bears it.
GLUTAMYLS = (
    "[#7,#16]([#6])C(=O)[CH2][CH2][CH]([NH2])C(=O)[OH]",
    "[#7,#16]([#6])C(=O)[CH]([NH2])[CH2][CH2]C(=O)[OH]",
)


@program("CHEBI:24323", "glutamyl-L-amino acid", exact=True, scope="is", within="dipeptide")
def classify(molecule: Molecule) -> Verdict:
    links = [match for pattern in GLUTAMYLS for match in molecule.matches(pattern)]
    if not links:
        return no("has no N-terminal glutamyl residue")
    acids = molecule.anchors(CARBOXY)
    alphas = molecule.anchors("[CH2](N)C(=O)[OH]").union(
        centre.carbon
        for centre in alpha_centres(molecule)
        if centre.series == "L" and centre.carboxy in acids
    )
    for link in links:
        if not alphas.isdisjoint(carbon_framework(molecule, link[1])):
            return yes("has a glutamyl group on an L-amino acid or glycine", link)
    return no("has a glutamyl group, but not on a free L-amino acid or glycine")
