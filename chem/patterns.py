"""Compiled SMARTS patterns, and fingerprints that rule a match out without trying it."""

from functools import cache

from rdkit import Chem, DataStructs

FINGERPRINT_BITS = 2048
# RDKit otherwise stops at 1,000 matches without a word.
_UNLIMITED = 2**31 - 1


def _parameters(*, unique: bool, most: int = _UNLIMITED) -> Chem.SubstructMatchParameters:
    parameters = Chem.SubstructMatchParameters()
    parameters.useChirality = True
    parameters.uniquify = unique
    parameters.maxMatches = most
    parameters.maxRecursiveMatches = _UNLIMITED
    return parameters


DISTINCT_ATOM_SETS = _parameters(unique=True)
EVERY_MAPPING = _parameters(unique=False)
ANY_MATCH = _parameters(unique=False, most=1)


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
