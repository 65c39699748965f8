"""Recognises the formats that users bring and molkind does not read."""

import re

from molkind.batch.reading.errors import UnreadFormatError

_AS_STRUCTURES = "Save the structures as SDF or SMILES"
_AS_TABLE = "Save the table as xlsx or CSV"
_UNPACKED = "Unpack it first, or pack it with gzip or zip"

# The format's name, what to do, and how its first bytes look.
_BINARY = (
    ("a PNG picture", _AS_STRUCTURES, rb"\x89PNG"),
    ("a JPEG picture", _AS_STRUCTURES, rb"\xff\xd8\xff"),
    ("a GIF picture", _AS_STRUCTURES, rb"GIF8[79]a"),
    ("a TIFF picture", _AS_STRUCTURES, rb"II\*\0|MM\0\*"),
    ("a BMP picture", _AS_STRUCTURES, rb"BM.{4}\0{4}"),
    ("a WebP picture", _AS_STRUCTURES, rb"RIFF.{4}WEBP"),
    ("a ChemDraw file (cdx)", _AS_STRUCTURES, rb"VjCD0100"),
    ("a PDF document", _AS_TABLE, rb"%PDF-"),
    ("an RTF document", _AS_TABLE, rb"\{\\rtf"),
    ("an old or encrypted Office file (xls, doc)", _AS_TABLE, rb"\xd0\xcf\x11\xe0"),
    ("an SQLite database", _AS_TABLE, rb"SQLite format 3"),
    ("an Arrow or Feather file", _AS_TABLE, rb"ARROW1"),
    ("an HDF5 file", _AS_TABLE, rb"\x89HDF"),
    ("a tar archive", _UNPACKED, rb".{257}ustar[\0 ]"),
    ("a bzip2 archive", _UNPACKED, rb"BZh\d1AY"),
    ("an xz archive", _UNPACKED, rb"\xfd7zXZ"),
    ("a Zstandard archive", _UNPACKED, rb"\x28\xb5\x2f\xfd"),
    ("a 7-Zip archive", _UNPACKED, rb"7z\xbc\xaf"),
    ("a RAR archive", _UNPACKED, rb"Rar!\x1a"),
)
# These are zip archives, known by a member's name.
_ZIPPED = (
    ("a Word document", _AS_TABLE, "word/document.xml"),
    ("a PowerPoint presentation", _AS_TABLE, "ppt/presentation.xml"),
    ("a binary Excel workbook (xlsb)", _AS_TABLE, "xl/workbook.bin"),
    ("an OpenDocument file (ods, odt)", _AS_TABLE, "META-INF/manifest.xml"),
    ("a Numbers spreadsheet", _AS_TABLE, "Index/Document.iwa"),
)
_TEXT = (
    ("a ChemDraw file (cdxml)", _AS_STRUCTURES, r"\A\s*(<[?!][^>]*>\s*)*<CDXML"),
    ("a CML or Marvin file (cml, mrv)", _AS_STRUCTURES, r"\A\s*<(?s:.*?)<atomArray"),
    ("an SVG picture", _AS_STRUCTURES, r"\A\s*(<[?!][^>]*>\s*)*<svg"),
    ("an HTML page", _AS_TABLE, r"(?i:\A\s*(<\?[^>]*>\s*)?<(!doctype html|html|table)\b)"),
    ("an XML file", _AS_TABLE, r"\A\s*<(\?xml|[\w:]+( [^<>]*)?>\s*<)"),
    ("a mol2 file", _AS_STRUCTURES, r"^@<TRIPOS>"),
    ("a PDB file", _AS_STRUCTURES, r"^(ATOM  |HETATM)[ \d]{5} .{18}[ \d-]{4}\.\d|\AHEADER {4}"),
    ("a CIF file", _AS_STRUCTURES, r"^data_\S*\s*\n(#.*\n|\s*\n)*(_|loop_)"),
    ("an xyz file", _AS_STRUCTURES, r"\A\s*\d+ *\n.*\n *\w{1,3}([ \t]+-?\d+\.\d\S*){3}"),
    ("a reaction file (rxn, rdf)", _AS_STRUCTURES, r"\A\s*\$(RXN|RDFILE)"),
    ("a FASTA file", _AS_STRUCTURES, r"\A>.*\n[A-Za-z*-]+$"),
    ("a JCAMP-DX spectrum", _AS_STRUCTURES, r"^##JCAMP"),
    ("an OBO ontology", _AS_TABLE, r"\Aformat-version:"),
)
_LOOKED_AT = 20_000


def refuse_unread_bytes(source: str, head: bytes) -> None:
    """Raise if these are the first bytes of a picture, a document or the like."""
    for name, advice, pattern in _BINARY:
        if re.match(pattern, head, re.DOTALL):
            raise _refusal(source, name, advice)


def refuse_unread_archive(source: str, members: list[str]) -> None:
    """Raise if a zip archive with these members is really a document."""
    for name, advice, member in _ZIPPED:
        if member in members:
            raise _refusal(source, name, advice)


def refuse_unread_text(source: str, head: str) -> None:
    """Raise if these are the first lines of coordinates, a drawing or the like."""
    for name, advice, pattern in _TEXT:
        if re.search(pattern, head[:_LOOKED_AT], re.MULTILINE):
            raise _refusal(source, name, advice)


def _refusal(source: str, name: str, advice: str) -> UnreadFormatError:
    return UnreadFormatError(f"{source} is {name}, a format that molkind does not read. {advice}")
