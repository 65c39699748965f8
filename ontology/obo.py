"""Reads an OBO file, in any layout that ChEBI has published, into columns of plain values."""

import gzip
import re
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypedDict

from rdkit import Chem, rdBase
from tqdm import tqdm

from molkind.base.errors import MolkindError


class Columns(TypedDict):
    """One entry per live term in each list, by id, and what is known of the file as a whole."""

    release: str
    ids: list[str]
    names: list[str]
    definitions: list[str | None]
    parents: list[list[str]]
    smiles: list[str | None]
    inchikeys: list[str | None]
    stars: list[int]
    secondary_ids: dict[str, str]
    obsolete_ids: list[str]


UNVERSIONED = "unversioned"
_QUOTED = r'"((?:[^"\\]|\\.)*)"'
_PROPERTY = re.compile(rf"\S*[/:](smiles|inchi_?key)(?:_string)? +{_QUOTED}", re.IGNORECASE)
_OLD_SYNONYM = re.compile(rf"{_QUOTED} +RELATED +(SMILES|InChIKey)\b")
_VERSION = re.compile(rf"\S*[:#]versionInfo +{_QUOTED}")
_IDENTIFIER_TAGS = {"id", "alt_id", "is_a", "replaced_by", "is_obsolete"}


def read_obo(path: Path) -> Columns:
    """Read `.obo` or `.obo.gz`. An is_a whose parent is not in the file is dropped."""
    from pronto.ontology import Ontology

    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tidy = Path(folder, "tidy.obo")
        opener = gzip.open if path.suffix.lower() == ".gz" else open
        try:
            with opener(path, "rt", encoding="utf-8-sig") as lines:
                shown = tqdm(lines, "Reading the ontology", unit=" lines", disable=None, delay=1)
                tidy.write_text("\n".join(_tidied(shown)) + "\n", encoding="utf-8")
            ontology = Ontology(str(tidy), import_depth=0, threads=1, encoding="utf-8")
        except SyntaxError as error:
            line = (error.text or "").strip()
            raise MolkindError(f"{path} is not valid OBO: {error.msg}, at {line!r}") from error
        except (OSError, EOFError, ValueError) as error:
            raise MolkindError(f"cannot read {path} as OBO: {error}") from error
        columns = _columns(ontology)
    if not any(columns["smiles"]):
        raise MolkindError(
            f"{path} holds no structures (SMILES). Use chebi.obo or chebi_core.obo, not chebi_lite."
        )
    if not any(columns["inchikeys"]):
        columns["inchikeys"] = [_inchikey(smiles) for smiles in columns["smiles"]]
    return columns


def _tidied(lines: Iterable[str]) -> Iterator[str]:
    """Keep the clauses that molkind uses, in a form that a strict parser takes.

    One xref with a space, or one unescaped brace, would otherwise abort the whole file.
    """
    yield "format-version: 1.4"
    defined: set[str] = set()
    mentioned: set[str] = set()
    versions: list[str] = []
    stanza = None
    for line in lines:
        tag, _, value = line.strip().partition(":")
        value = value.strip()
        if tag.startswith("["):
            if stanza is None and versions:
                yield f"data-version: {versions[0]}"
            stanza = tag
            if stanza == "[Term]":
                yield "\n[Term]"
        elif stanza is None and tag == "data-version":
            versions.insert(0, value)
        elif stanza is None and tag == "property_value" and (found := _VERSION.match(value)):
            versions.append(found[1])
        elif stanza != "[Term]" or not value:
            continue
        elif tag == "subset":
            if stars := re.match(r"(\d)[:_]STAR", value):
                yield f'property_value: stars "{stars[1]}" xsd:string'
        elif tag in _IDENTIFIER_TAGS:
            identifier = value.split()[0]
            if tag == "id":
                defined.add(identifier)
            elif tag in ("is_a", "replaced_by"):
                mentioned.add(identifier)
            yield f"{tag}: {identifier}"
        elif tag == "name":
            yield "name: " + re.sub(r"\\*([{}!])", r"\\\1", value)
        elif tag == "def" and (text := re.match(_QUOTED, value)):
            yield f"def: {text[0]} []"
        elif tag == "property_value" and (found := _PROPERTY.match(value)):
            yield f'property_value: {found[1].lower().replace("_", "")} "{found[2]}" xsd:string'
        elif tag == "synonym" and (found := _OLD_SYNONYM.match(value)):
            text_only = found[1].removeprefix("InChIKey=")
            yield f'property_value: {found[2].lower()} "{text_only}" xsd:string'
    for missing in sorted(mentioned - defined):
        yield f"\n[Term]\nid: {missing}\ncomment: missing"


def _columns(ontology: Any) -> Columns:
    columns = Columns(
        release=ontology.metadata.data_version or UNVERSIONED,
        ids=[],
        names=[],
        definitions=[],
        parents=[],
        smiles=[],
        inchikeys=[],
        stars=[],
        secondary_ids={},
        obsolete_ids=[],
    )
    # The parser hands terms over in an order that varies from run to run.
    for term in sorted(ontology.terms(), key=lambda term: (len(term.id), term.id)):
        if term.obsolete:
            if replacements := sorted(term.replaced_by.ids):
                columns["secondary_ids"][term.id] = replacements[0]
            else:
                columns["obsolete_ids"].append(term.id)
        elif term.comment != "missing":
            values = dict(sorted((note.property, note.literal) for note in term.annotations))
            parents = term.superclasses(distance=1, with_self=False)
            columns["ids"].append(term.id)
            columns["names"].append(term.name or term.id)
            columns["definitions"].append(str(term.definition) if term.definition else None)
            columns["parents"].append(sorted(parent.id for parent in parents))
            columns["smiles"].append(values.get("smiles"))
            columns["inchikeys"].append(values.get("inchikey"))
            columns["stars"].append(int(values.get("stars", 0)))
            columns["secondary_ids"].update(dict.fromkeys(sorted(term.alternate_ids), term.id))
    live = set(columns["ids"])
    merged = columns["secondary_ids"]
    columns["parents"] = [
        [current for parent in parents if (current := merged.get(parent, parent)) in live]
        for parents in columns["parents"]
    ]
    return columns


def _inchikey(smiles: str | None) -> str | None:
    if not smiles or "*" in smiles:
        return None
    with rdBase.BlockLogs():
        mol = Chem.MolFromSmiles(smiles)
        return (Chem.MolToInchiKey(mol) or None) if mol else None
