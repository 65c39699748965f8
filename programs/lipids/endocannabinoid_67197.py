"""Suggested by an ethanolamide or monoglyceride of a polyunsaturated C20 or C22 acid."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.fatty import fatty_acyls
from molkind.chem.picking import pick


@program(
    "CHEBI:67197",
    "endocannabinoid",
    exact=False,
    scope="is",
    screen=("C(=O)NCC[OH]", "C(=O)OC(C[OH])C[OH]", "C(=O)OCC[NH2]"),
)
def classify(molecule: Molecule) -> Verdict:
    links = ("[NH1][CH2][CH2][OH]", "O[CH1]([CH2][OH])[CH2][OH]", "O[CH2][CH2][NH2]")
    chains = [chain for link in links for chain in fatty_acyls(molecule, link)]
    return pick(
        chains,
        "polyunsaturated C20 or C22 acyl group on ethanolamine or C-2 of glycerol",
        lambda chain: chain.carbons in (20, 22) and chain.straight and chain.double_bonds > 2,
    )
