"""Which entry a name or id means, and which entries a structure has."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rdkit import Chem, rdBase

from molkind.base.notation import CHEBI_ID, INCHIKEY
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ontology.lookup.index import Index, Source, Suggestion, Term

_LISTED = 8
_LOCANTS = re.compile(r"(?:[\d,']+|[omp])-")
# The parts of an InChIKey: skeleton, stereochemistry with isotopes, and protons.
_SKELETON, _STEREO, _PROTONS = slice(14), slice(15, 23), slice(26, 27)
_NO_STEREO = "UHFFFAOY"
_WAYS = {
    Source.NAME: "name",
    Source.SYNONYM: "synonym",
    Source.CROSS_REFERENCE: "cross-reference",
}


class NotFoundError(StructureError):
    """The text names no one structure. `candidates` are entries that it may mean."""

    def __init__(self, cause: str, candidates: Sequence[Term | Suggestion] = ()) -> None:
        self.candidates = candidates[:_LISTED]
        listed = "; ".join(f"{_spelling(one)} ({one.id})" for one in self.candidates)
        more = f"; and {len(candidates) - _LISTED} more" if len(candidates) > _LISTED else ""
        super().__init__(f"{cause}. It may mean: {listed}{more}" if listed else cause)


class NoStructureError(NotFoundError):
    """The entry was found, and has no structure."""

    def __init__(self, term: Term, below: Sequence[Term]) -> None:
        super().__init__(f"{term.name} ({term.id}) has no structure in ChEBI", below)
        self.term = term


class Found(NamedTuple):
    """An entry that has a structure, and what the text is to it, such as "synonym"."""

    term: Term
    way: str


def find(text: str, index: Index) -> Found | None:
    """The entry that the text means. None if it is no id, and no name of any entry."""
    if number := CHEBI_ID.fullmatch(text):
        if (term := index.by_number(int(number[1]))) is None:
            raise _not_indexed(f"CHEBI:{number[1]}")
        way = "id" if term.number == int(number[1]) else "secondary id"
        return Found(_with_structure(term, index), way)
    if key := INCHIKEY.fullmatch(text):
        if not (terms := index.by_inchikey(key[1].upper())):
            raise _not_indexed("this InChIKey", index.by_inchikey(key[1].upper()[_SKELETON]))
        best = min(sorted(terms, key=_preference), key=lambda term: _is_many(term, terms, index))
        return Found(_with_structure(best, index), "InChIKey")
    for source, way in _WAYS.items():
        terms = index.by_name(text, source)
        if not terms:
            continue
        if source == Source.NAME and not any(term.smiles for term in terms):
            # Glucose has no structure, but one of its forms has that name as a synonym.
            # One positional isomer, such as 1,4-dichlorobenzene, is no such form.
            below = [one for one in index.below(terms[0]) if not _LOCANTS.match(one.name)]
            if forms := [one for one in index.by_name(text, Source.SYNONYM) if one in below]:
                terms, way = forms, _WAYS[Source.SYNONYM]
        return Found(_with_structure(_only_meaning(text, terms), index), way)
    return None


def _not_indexed(what: str, near: Sequence[Term] = ()) -> NotFoundError:
    return NotFoundError(
        f"{what} is not in the index (the shipped one holds ChEBI's 3-star entries; "
        "`molkind index` adds a whole release)",
        near,
    )


def _only_meaning(text: str, terms: list[Term]) -> Term:
    """Forms of one compound share their plainest form. Different compounds are not chosen among."""
    if len(terms) == 1:
        return terms[0]
    # A racemate is drawn as both enantiomers, and says no more than the plain form does.
    forms = [term for term in terms if not term.name.startswith("rac-")] or terms
    forms = [term for term in forms if term.smiles and not term.monomer_only] or forms
    keys = {term.inchikey or "" for term in forms}
    if len(forms) > 1 and all(keys) and len({key[_SKELETON] for key in keys}) == 1:
        forms = [term for term in forms if _NO_STEREO in (term.inchikey or "")] or forms
        if len({(term.inchikey or "")[_STEREO] for term in forms}) == 1:
            anion = text.lower().endswith("ate")
            return min(forms, key=lambda term: (_charge_rank(term, anion), _preference(term)))
    if len(forms) > 1 or any(term.smiles is None for term in terms if term not in forms):
        raise NotFoundError("the name is ambiguous", sorted(terms, key=_preference))
    return forms[0]


def _charge_rank(term: Term, anion: bool) -> tuple[bool, int]:
    """The neutral form comes first or, for a name such as palmitate, the least charged anion."""
    protons = ord((term.inchikey or "")[_PROTONS]) - ord("N")
    return anion and protons >= 0, abs(protons)


def _with_structure(term: Term, index: Index) -> Term:
    if term.monomer_only:
        raise NotFoundError(
            f"{term.name} ({term.id}) is filed as a polymer, and its structure in ChEBI is only "
            "one unit; draw it with repeat brackets"
        )
    if not term.smiles:
        below = [one for one in index.below(term) if one.inchikey]
        below = [one for one in below if term.name.lower() in one.name.lower()] or below
        below = sorted(below, key=lambda one: len(one.name))[:_LISTED]
        raise NoStructureError(term, below)
    return term


def _preference(term: Term) -> tuple[bool, bool, int, int]:
    return term.monomer_only, "+" in (term.smiles or ""), -term.stars, term.number


def _is_many(term: Term, rivals: Sequence[Term], index: Index) -> bool:
    """Whether it is a polymer or a family drawn as one rival, as alditol is drawn as glycerol."""
    below, key = index.below(term), term.inchikey or ""
    has_others = any((one.inchikey or key)[_SKELETON] != key[_SKELETON] for one in below)
    return term.monomer_only or (has_others and any(rival in below for rival in rivals))


def _spelling(one: Term | Suggestion) -> str:
    return one.text if isinstance(one, Suggestion) else one.name


def inchikey_of(molecule: Molecule) -> str | None:
    """None for a generic structure, and for one that InChI cannot describe."""
    if "*" in molecule.smiles:
        return None
    with rdBase.BlockLogs(), suppress(ValueError, RuntimeError):
        return Chem.MolToInchiKey(molecule.mol) or None
    return None


def entries_of(
    molecule: Molecule, inchikey: str, index: Index
) -> tuple[Term | None, list[tuple[Term, str]]]:
    """The entry with this structure, and the others of its skeleton with how each differs."""
    kin = sorted(index.by_inchikey(inchikey[_SKELETON]), key=_preference)
    same = [term for term in kin if term.inchikey == inchikey]
    if len(same) > 1:
        # An InChIKey does not tell an amino acid from its zwitterion, or tautomers apart.
        same.sort(key=lambda term: (_is_many(term, kin, index), not _is_drawn_as(term, molecule)))
    known = same[0] if same else None
    others = [term for term in kin if term != known and not term.monomer_only]
    return known, [(term, _difference(term.inchikey or "", inchikey)) for term in others]


def _is_drawn_as(term: Term, molecule: Molecule) -> bool:
    try:
        return term.smiles == molecule.smiles or parse(term.smiles or "").smiles == molecule.smiles
    except StructureError:
        return False


def _difference(one: str, other: str) -> str:
    parts = {"charge": _PROTONS, "stereochemistry or isotopes": _STEREO}
    differing = [name for name, part in parts.items() if one[part] != other[part]]
    return " and ".join(differing) or "where its protons are"
