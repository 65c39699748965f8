"""What can be told about a line of SMILES or InChI without loading RDKit."""

import re

MAX_TEXT_LENGTH = 2_000_000
_ATOM = r"\[[^\]\s]+\]|Br|Cl|[BCNOPSFIbcnops*]"
_STRUCTURE = re.compile(rf"(?i:InChI=)\S+|(?:{_ATOM})(?:{_ATOM}|[-=#$:/\\().%<>~\d])*+")
_NAMED_LINE = re.compile(r"(\S*(?:\s+\|[^|]*\|)?)\s*(.*)", re.DOTALL)


def split_name(line: str) -> tuple[str, str | None]:
    """Split a line into its structure, with any CXSMILES block, and the name after that."""
    found = _NAMED_LINE.fullmatch(line.strip())
    assert found  # Every part of the expression is optional.
    return found[1], found[2] or None


def starts_with_structure(text: str) -> bool:
    """Whether the first word is spelt like a SMILES or an InChI. It may still be invalid."""
    words = text.split(None, 1)
    return bool(words and _STRUCTURE.fullmatch(words[0]))
