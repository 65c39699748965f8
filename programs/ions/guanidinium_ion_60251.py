"""Has a guanidinium group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:60251", "guanidinium ion", exact=True, scope="is", within="iminium ion")
def classify(molecule: Molecule) -> Verdict:
    return group_verdict(molecule, "guanidinium group", "[CX3](=[NX3+])([NX3])[NX3]")
