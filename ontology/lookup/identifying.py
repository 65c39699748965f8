"""Reads whatever a user gives for a molecule: a structure, a name, an id or lipid shorthand."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

from rdkit import Chem

from molkind.base.notation import CHEBI_ID, SHORTHAND, split_name, starts_with_structure
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, read
from molkind.ontology.lookup.entries import NoStructureError, NotFoundError, find, inchikey_of
from molkind.ontology.lookup.index import Index, Term
from molkind.ontology.lookup.opsin import MAX_NAME_LENGTH, opsin_command, systematic_smiles

# No SMILES has such a run of letters outside brackets.
_WORD = re.compile(r"(?i)(?<!\[)[a-z][adegjkmqtuvwxyz][a-z]|[a-z]{2}[adegijkmqtuvwxyz](?![^\[]*\])")
_ACCESSION = re.compile(r"\d{2,7}-\d\d-\d|(?:HMDB|DB|LM[A-Z]{2}|[CD])\d{5,}")


class Identified(NamedTuple):
    """`taken_for` says what text that is no structure was taken to mean, and `term` is its entry.

    `changes` and `polymer` are as in `Parsed`. `name` is a name that followed the structure.
    """

    molecule: Molecule
    changes: tuple[str, ...] = ()
    polymer: bool = False
    taken_for: str | None = None
    term: Term | None = None
    name: str | None = None


def identify(
    given: str | Chem.Mol, holds: Literal["structure", "name", "any"] = "any"
) -> Identified:
    """The molecule that is meant. Unless the text `holds` a name, a valid SMILES stays a SMILES."""
    if not isinstance(given, str) or "M  END" in given or given.lstrip()[:6].lower() == "inchi=":
        holds = "structure"
    fault = None
    if holds != "name":
        try:
            return Identified(*read(given))
        except StructureError as error:
            if holds == "structure" or len(given) > MAX_NAME_LENGTH:
                raise
            fault = error
    text = given.strip()
    if found := _look_up(text, worded=fault is None or bool(_WORD.search(text))):
        return found
    if fault and (named := _structure_and_its_name(text)):
        return named
    if _ACCESSION.fullmatch(text):
        raise NotFoundError(
            "this id is not in the index; `molkind index` adds a release's cross-references"
        )
    if fault and not _WORD.search(text):
        raise fault
    cause = "no compound of this name is known"
    if fault:
        cause += f", and it is an {_fault(text, fault)}"
    if not opsin_command():
        cause += "; systematic names need Java and the extra `names`"
    raise NotFoundError(cause, Index.current().near(text))


def _fault(text: str, fault: StructureError) -> str:
    """Where a plain word fails as a SMILES is of no interest."""
    return str(fault) if re.search(r"[=(\[]", text) else "invalid SMILES"


def _look_up(text: str, *, worded: bool) -> Identified | None:
    # Shorthand comes first: ChEBI gives "PC 34:1" as a synonym to single isomers too.
    refusal: StructureError | None = None
    if SHORTHAND.fullmatch(text) and not _is_smiles_with_colon(text):
        from molkind.ontology.lookup.shorthand import read_shorthand

        try:
            if family := read_shorthand(text):
                return Identified(family[0], taken_for=family[1])
        except NotFoundError as error:
            refusal = error
    try:
        found = None if refusal else find(text, Index.current())
    except NoStructureError as error:
        found, refusal = None, error
        if CHEBI_ID.fullmatch(text):
            text = error.term.name
        # OPSIN would pick one isomer of a class, but it can draw a polymer.
        if error.candidates and not text.lower().startswith("poly"):
            raise
    if found:
        term, way = found
        taken_for = f"{term.name} ({term.id}), by its {way}"
        return Identified(*read(term.smiles or ""), taken_for, term)
    if worded and (smiles := systematic_smiles(text)):
        return Identified(*read(smiles), f"the name {text}, read by OPSIN")
    if refusal:
        raise refusal
    return None


def _is_smiles_with_colon(text: str) -> bool:
    """Such as a faulty [CH3:1]C:1, which need not wait for the shorthand's parser to load."""
    return "[" in text.partition(":")[0] and starts_with_structure(text)


def _structure_and_its_name(text: str) -> Identified | None:
    """Text such as "CO methanol", which is plain only because its two parts agree."""
    structure, name = split_name(text, smiles_first=True)
    with suppress(StructureError):
        if name and (parsed := read(structure)) and (named := _look_up(name, worded=True)):
            agree = inchikey_of(parsed.molecule) == inchikey_of(named.molecule)
            return Identified(*parsed, name=name) if agree else None
    return None
