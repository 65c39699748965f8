"""Suggested by a fatty ester, amide, thioester or alcohol, or an icosanoid, outside the
glycerolipids and sphingolipids.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.fatty import fatty_acyls, some_chain
from molkind.chem.glycerolipids import glycerolipids
from molkind.chem.sphingolipids import sphingoids


@program("CHEBI:61697", "fatty acid derivative", exact=False, scope="is", screen="C~C~O")
def classify(molecule: Molecule) -> Verdict:
    if glycerolipids(molecule) or sphingoids(molecule):
        return no("is a glycerolipid or sphingolipid, which ChEBI files apart")
    for verdict in (
        molecule.verdict("fatty alcohol"),
        molecule.verdict("icosanoid"),
        molecule.verdict("dicarboxylic fatty acid"),
    ):
        if verdict:
            return verdict
    if molecule.charge < -1:
        return no("is a polyanion")
    chains = fatty_acyls(molecule, "[N,S,$(O([#6])[#6])]")
    return some_chain(
        chains,
        lambda chain: (
            2 * chain.carbons >= molecule.elements["C"] or chain.length > 11 or chain.has(1, "CS")
        ),
        "a fatty acyl group, as an ester, amide or thioester, that is a large part of the molecule",
    )
