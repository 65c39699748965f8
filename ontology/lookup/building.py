"""Writes the index of a ChEBI release."""

import gzip
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.ontology.lookup.index import SCHEMA, Source
from molkind.ontology.lookup.keys import KEY_LENGTH, name_key
from molkind.ontology.ontology import Ontology

_ROLE = "CHEBI:50906"
_POLYMERS = ("CHEBI:33839", "CHEBI:60027")
# Below this many atoms, what is filed as a macromolecule is drawn as its monomer.
_MONOMER_ATOMS = 40
_CHEBI_ID = re.compile(r"CHEBI:\d+")
_SYNONYM = re.compile(r'"((?:[^"\\]|\\.)*)"(?! +RELATED +(?:SMILES|InChI|FORMULA))')
_HAS_ROLE = re.compile(r"(?:has_role|RO:0000087) +(CHEBI:\d+)")
_CROSS_REFERENCE = re.compile(r"([\w.\- ]+):([^\s\"{]+)")
# These name a text about a compound, and not the compound.
_LITERATURE = re.compile(r"(?i)pubmed|pmid|pmc|patent|wikipedia|agr|doi|cba|ctx|citexplore|http")
# An accession that shows its database: a CAS number, or letters and then digits.
_STANDS_ALONE = re.compile(r"\d{2,7}-\d\d-\d|[A-Z]+-?\d{4,}\w*")
# What is not a molecule keeps its name, but its synonyms are those of the whole molecule.
_PART = re.compile(r".* (?:group|residue)(?:\(\d?[+-]\))?")


@dataclass
class _Details:
    """What the ontology's own reader leaves out."""

    stars: int = 0
    synonyms: list[str] = field(default_factory=list)
    cross_references: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    secondary_ids: list[str] = field(default_factory=list)


def build_index(obo: Path, output: Path, *, three_star_only: bool = False) -> int:
    """Index the file's ChEBI entries, and give their number. `three_star_only` omits xrefs too."""
    ontology, details = Ontology.open(obo), _read_details(obo)
    terms = sorted(filter(_CHEBI_ID.fullmatch, ontology.names), key=_number)
    roles = _under(ontology, _ROLE).union(*(details[term].roles for term in terms))
    if three_star_only:
        terms = [term for term in terms if details[term].stars == 3 or term in roles]
    if not terms:
        raise MolkindError(f"{obo} has no ChEBI entries to index")
    kept, monomers = set(terms), _drawn_as_monomers(ontology)
    generic = ontology.smiles.keys() - ontology.inchikeys.keys()
    try:
        with replacing(output) as scratch, closing(sqlite3.connect(scratch)) as database:
            database.executescript(SCHEMA)
            insert = partial(_insert, database)
            for term in terms:
                own, number, name = details[term], _number(term), ontology.names[term]
                parents = kept.intersection(ontology.parents(term, waived=True))
                held = sorted(map(_number, parents if term in roles else kept & set(own.roles)))
                structure = ontology.smiles.get(term), ontology.inchikeys.get(term)
                listed = " ".join(map(str, held))
                insert("entries", number, name, *structure, own.stars, term in monomers, listed)
                for key, source, spelling in _keys(name, own, xrefs=not three_star_only):
                    insert("names", key, source, number, spelling)
                for old in own.secondary_ids:
                    insert("secondary_ids", _number(old), number)
                for parent in sorted(parents - generic):
                    insert("is_a", _number(parent), number)
            database.commit()
            database.execute("VACUUM")
    except (OSError, sqlite3.Error) as error:
        raise MolkindError(f"cannot write the index {output}: {error}") from error
    return len(terms)


def _insert(database: sqlite3.Connection, table: str, *row: object) -> None:
    database.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _keys(name: str, details: _Details, xrefs: bool) -> Iterator[tuple[str, Source, str | None]]:
    yield (own := name_key(name)), Source.NAME, None
    for synonym in () if _PART.fullmatch(name) else details.synonyms:
        if (key := name_key(synonym)) != own:
            yield key, Source.SYNONYM, synonym if len(key) <= KEY_LENGTH else None
    for reference in details.cross_references if xrefs else ():
        yield name_key(reference), Source.CROSS_REFERENCE, None


def _drawn_as_monomers(ontology: Ontology) -> set[str]:
    polymers = _under(ontology, *_POLYMERS).intersection(ontology.smiles)
    of_compounds = {key for term, key in ontology.inchikeys.items() if term not in polymers}
    return {
        term
        for term in polymers
        if ontology.inchikeys.get(term) in of_compounds
        or len(re.findall("[A-GI-Zcnos]", ontology.smiles[term])) < _MONOMER_ATOMS
    }


def _under(ontology: Ontology, *roots: str) -> set[str]:
    present = [root for root in roots if root in ontology.names]
    return set(present).union(*(ontology.descendants(root, waived=True) for root in present))


def _read_details(obo: Path) -> dict[str, _Details]:
    details: dict[str, _Details] = defaultdict(_Details)
    term, own = "", _Details()
    opener = gzip.open if obo.suffix.lower() == ".gz" else open
    with opener(obo, "rt", encoding="utf-8-sig") as lines:
        for line in lines:
            tag, _, value = line.partition(":")
            value = value.strip()
            if tag == "id":
                own = details[term := value.partition(" ")[0]]
            elif tag == "alt_id" and (found := _CHEBI_ID.match(value)):
                own.secondary_ids.append(found[0])
            elif tag == "replaced_by" and _CHEBI_ID.fullmatch(term):
                details[value.partition(" ")[0]].secondary_ids.append(term)
            elif tag == "subset" and (found := re.match(r"(\d)[:_]STAR", value)):
                own.stars = int(found[1])
            elif tag == "synonym" and (found := _SYNONYM.match(value)):
                own.synonyms.append(re.sub(r"\\(.)", r"\1", found[1]))
            elif tag == "relationship" and (found := _HAS_ROLE.match(value)):
                own.roles.append(found[1])
            elif tag == "xref" and (found := _CROSS_REFERENCE.match(value)):
                own.cross_references += _spellings(*found.groups())
    return details


def _spellings(database: str, accession: str) -> list[str]:
    """As in kegg.compound:C00031, kegg:C00031 and C00031."""
    if _LITERATURE.match(database):
        return []
    prefixes = {database, re.split(r"[. ]", database)[0]}
    alone = [accession] if _STANDS_ALONE.fullmatch(accession) else []
    return [f"{prefix}:{accession}" for prefix in sorted(prefixes)] + alone


def _number(term: str) -> int:
    return int(term.removeprefix("CHEBI:"))
