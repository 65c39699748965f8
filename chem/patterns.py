"""Compiled SMARTS patterns, and fingerprints that rule a match out without trying it."""

from functools import cache

from rdkit import Chem, DataStructs

FINGERPRINT_BITS = 2048


def _parameters(*, unique: bool) -> Chem.SubstructMatchParameters:
    parameters = Chem.SubstructMatchParameters()
    parameters.useChirality = True
    parameters.uniquify = unique
    # RDKit otherwise stops at 1,000 matches without a word.
    parameters.maxMatches = parameters.maxRecursiveMatches = 2**31 - 1
    return parameters


DISTINCT_ATOM_SETS = _parameters(unique=True)
EVERY_MAPPING = _parameters(unique=False)


@cache
def query(smarts: str) -> Chem.Mol:
    """The compiled pattern."""
    compiled = Chem.MolFromSmarts(smarts)
    if compiled is None:
        raise ValueError(f"invalid SMARTS: {smarts}")
    return compiled


def fingerprint(mol: Chem.Mol) -> bytes:
    """Bits that a molecule has whenever a pattern that matches it has them."""
    return bytes(DataStructs.BitVectToBinaryText(Chem.PatternFingerprint(mol, FINGERPRINT_BITS)))
