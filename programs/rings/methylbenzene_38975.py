"""Benzene with methyl groups and nothing else on it."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.groups.functional import group_verdict


@program("CHEBI:38975", "methylbenzene", exact=True, scope="is", within="alkylbenzene")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("[CX4][CX4]"):
        return no("has an alkyl group larger than methyl", atoms)
    return group_verdict(
        molecule, "methyl group", "[CX4]c", where="and nothing else on a benzene ring"
    )
