"""Suggested by a fatty ester, amide, thioester or alcohol, or an icosanoid, outside the
glycerolipids and sphingolipids.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.chains import MEDIUM
from molkind.chem.lipids.fatty import fatty_acyls
from molkind.chem.lipids.glycerolipids import glycerolipids
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.picking import pick

SMALL = ("C~C[CX3;!R](=O)[N,S,OH0]",)
LARGE = ("C[CX3;!R](=O)S", "[N,OH0][CX3;!R](=O)[C;!R]~[C;!R]~[C;!R]~C~C~C~C")


@program("CHEBI:61697", "fatty acid derivative", exact=False, scope="is", screen="C~C~O")
def classify(molecule: Molecule) -> Verdict:
    # Propanol and glutaric acid are named with the fatty alcohols and diacids, but are no lipids.
    if molecule.elements["C"] < MEDIUM.start + 2 * molecule.has("C(=O)[OH]") and not molecule.has(
        SMALL[0]
    ):
        return no("is too small and polar to be a lipid")
    found = (
        molecule.verdict("fatty alcohol")
        or molecule.verdict("icosanoid")
        or molecule.verdict("dicarboxylic fatty acid")
    )
    # A chain of eleven carbons or fewer counts only where it is half of the molecule, or on sulfur.
    if not found and not any(map(molecule.has, SMALL if molecule.elements["C"] < 23 else LARGE)):
        return no("has no fatty acyl group that is a large part of the molecule")
    if glycerolipids(molecule) or sphingoids(molecule):
        return no("is a glycerolipid or sphingolipid, which ChEBI files apart")
    if found:
        return found
    if molecule.charge < -1:
        return no("is a polyanion")
    chains = fatty_acyls(molecule, "[N,S,$(O([#6])[#6])]")
    return pick(
        chains,
        "fatty acyl group, as an ester, amide or thioester, that is a large part of the molecule",
        lambda chain: (
            2 * chain.carbons >= molecule.elements["C"] or chain.length > 11 or chain.has(1, "CS")
        ),
    )
