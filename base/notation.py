"""What can be told about a line of SMILES or InChI without loading RDKit."""

import re

MAX_TEXT_LENGTH = 2_000_000
_ATOM = r"\[[^\]\s]+\]|Br|Cl|[BCNOPSFIbcnops*]"
_STRUCTURE = re.compile(rf"(?i:InChI=)\S+|(?:{_ATOM})(?:{_ATOM}|[-=#$:/\\().%<>~\d])*+")
_NAMED_LINE = re.compile(r"(\S*(?:\s+\|[^|]*\|)?)\s*(.*)", re.DOTALL)
CHEBI_ID = re.compile(r"(?i:(?:https?://\S+[/=])?CHEBI[:_] ?)(\d{1,9})")
INCHIKEY = re.compile(r"(?i:(?:InChIKey=)?([A-Z]{14}-[A-Z]{8}[SN]A-[A-Z]))")
# A class, and then a count of carbons and double bonds: PC 34:1, Cer(d18:1/16:0), PE O-36:2.
SHORTHAND = re.compile(r"[A-Za-z][\w\-\[\]']*(?: ?\(| )?(?:[OP]-|[dtm])?\d{1,3}:\d.*")
# What databases call a record. C00033 is also spelt like a SMILES.
_ACCESSION = re.compile(r"[A-Z]+-?\d{3,}|[A-Za-z]\d+")
_SERIAL = re.compile(r"[A-Za-z]+[-_]?\d+")


def split_name(line: str, *, smiles_first: bool = False) -> tuple[str, str | None]:
    """Split a line into its structure, with any CXSMILES block, and the name after that.

    Typed text is split only where that reading is plain, and is otherwise given back whole.
    `smiles_first` is for a file whose format says that each line starts with a structure.
    """
    line = line.strip()
    found = _NAMED_LINE.fullmatch(line)
    assert found  # Every part of the expression is optional.
    structure, name = found[1], found[2] or None
    if name is None or smiles_first or line[len(structure)] == "\t":
        return structure, name
    return (structure, name) if _plainly_named(structure, name) else (line, None)


def _plainly_named(structure: str, name: str) -> bool:
    """Not "NO SMILES", "N acetyl cysteine" or "PIP2 38:4", nor a SMILES with a space in it."""
    structure = structure.strip('"')
    if not starts_with_structure(structure) or SHORTHAND.fullmatch(f"{structure} {name}"):
        return False
    if structure.isalpha() and "CC" not in structure and not _SERIAL.fullmatch(name):
        return False
    word = name.split()[0]
    if structure[:6].lower() == "inchi=":
        return word[0] not in "/,-("
    # Aromatic atoms with no ring closure go on no SMILES, so `b` and `no` are names.
    if word.isalpha() and word.islower():
        return True
    goes_on = starts_with_structure(f"C{word}") and re.search("[A-Za-z]", word)
    return not goes_on or bool(_ACCESSION.fullmatch(word))


def is_identifier(text: str) -> bool:
    """Whether the text is spelt like a ChEBI id, an InChIKey or lipid shorthand."""
    text = text.strip()
    if SHORTHAND.fullmatch(text):
        return not _STRUCTURE.fullmatch(text)
    return bool(CHEBI_ID.fullmatch(text) or INCHIKEY.fullmatch(text))


def starts_with_structure(text: str) -> bool:
    """Whether the first word is spelt like a SMILES or an InChI. It may still be invalid."""
    words = text.split(None, 1)
    return bool(words and _STRUCTURE.fullmatch(words[0]))
