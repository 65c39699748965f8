"""Suggested by the side chains that derive from 3-phosphoglycerate: none, as in glycine, or the
hydroxymethyl, sulfanylmethyl or 2-sulfanylethyl of an L-alpha-amino acid.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import radical_atoms
from molkind.chem.peptides.amino_acids import alpha_centres

GLYCINE = "[NX3][CX4]C(=O)[OX2]"
SIDE_CHAINS = tuple(f"[NX3][CX4]({side})C(=O)[OX2]" for side in ("[CX4]O", "[CX4]S", "[CX4][CX4]S"))


@program(
    "CHEBI:26650", "serine family amino acid", exact=False, scope="is", within="alpha-amino acid"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.has("[!+0]") or molecule.has("[R]") or radical_atoms(molecule):
        return no("is not a neutral, open-chain, closed-shell amino acid")
    heavy = molecule.anchors("[!#1]")
    if any(set(match) == heavy for match in molecule.matches(GLYCINE)):
        return yes("is glycine", heavy)
    if not any(set(match) == heavy for one in SIDE_CHAINS for match in molecule.matches(one)):
        return no("has a side chain other than those that derive from 3-phosphoglycerate")
    if not any(centre.series == "L" for centre in alpha_centres(molecule)):
        return no("is not stated to be the L form")
    return yes("is an L-amino acid with a side chain of the serine family", heavy)
