"""An alpha-amino carboxylate with sulfur in its side chain, not only in a group on its nitrogen.

Peptides, beta-lactams and conjugates of long fatty acids are classed by those units.
"""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXYLATE, carbon_framework
from molkind.chem.peptides.residues import peptides


@program(
    "CHEBI:63470",
    "sulfur-containing amino-acid anion",
    exact=True,
    scope="is",
    within="amino-acid anion",
)
def classify(molecule: Molecule) -> Verdict:
    if not (sulfur := molecule.find("[#16]")):
        return no("has no sulfur")
    if peptides(molecule):
        return no("is the anion of a peptide")
    if lactam := molecule.find("O=C1CCN1"):
        return no("is a beta-lactam rather than an amino acid", lactam)
    heads = molecule.matches("[NX3,NX4][CX4]C(=O)[O-]")
    aromatic = molecule.anchors("a")
    for carbon in molecule.anchors(CARBOXYLATE) - {head[2] for head in heads}:
        frame = carbon_framework(molecule, carbon)
        if len(frame) > 12 and aromatic.isdisjoint(frame):
            return no("is a long-chain fatty acid anion with an amino acid on it", frame)
    for head in heads:
        if own := sulfur & molecule.reach(head[1], avoid=frozenset({head[0]})):
            return yes(
                "is an alpha-amino carboxylate with sulfur in its side chain", own.union(head)
            )
    return no("has no alpha-amino carboxylate with sulfur in its side chain")
