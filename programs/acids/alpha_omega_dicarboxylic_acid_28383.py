"""One open carbon skeleton with a carboxy group at each end of its longest chain."""

from rdkit import Chem

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import CARBOXY, longest_chain


@program(
    "CHEBI:28383",
    "alpha,omega-dicarboxylic acid",
    exact=True,
    scope="is",
    within="dicarboxylic acid",
)
def classify(molecule: Molecule) -> Verdict:
    first, second = molecule.anchors(CARBOXY)
    skeleton = molecule.reach(first, avoid=molecule.find("[!#6,R]"))
    if len(skeleton) < molecule.elements["C"]:
        return no("is not one open carbon skeleton")
    path = Chem.GetShortestPath(molecule.mol, first, second)
    if len(path) < longest_chain(molecule, skeleton):
        return no("does not have its carboxy groups at the ends of its longest chain")
    return yes(f"has a carboxy group at each end of a chain of {len(path)} carbons", path)
