"""A cyclodepsipeptide of a beta-hydroxy fatty acid and Gly-L-Val-L-Leu-L-Ala-L-Ala."""

from molkind.chem import Molecule, Verdict, no, program, yes

RING = (
    "[CX4]1(C)OC(=O)[C@H]([CH3])[NH]C(=O)[C@H]([CH3])[NH]C(=O)[C@H]([CH2][CH]([CH3])[CH3])[NH]"
    "C(=O)[C@H]([CH]([CH3])[CH3])[NH]C(=O)[CH2][NH]C(=O)[CX4]1"
)


@program(
    "CHEBI:64372",
    "emericellamide",
    exact=True,
    scope="is",
    within="cyclodepsipeptide",
    screen="CC1OC(=O)C(C)NC(=O)C(C)NC(=O)C(CC(C)C)NC(=O)C(C(C)C)NC(=O)CNC(=O)C1",
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find(RING):
        return yes(
            "has Gly-L-Val-L-Leu-L-Ala-L-Ala closed into a ring by a beta-hydroxy acid", atoms
        )
    return no("has no ring of a beta-hydroxy acid and Gly-L-Val-L-Leu-L-Ala-L-Ala")
