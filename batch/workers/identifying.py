"""Which molecule a record stands for, and what ChEBI has under its structure."""

from rdkit import Chem, rdBase

from molkind.batch.records import Clue, Record
from molkind.chem.parsing import StructureError
from molkind.ensemble.result import Entry, Known, Related, Result
from molkind.ontology.lookup.entries import NotFoundError, entries_of, inchikey_of
from molkind.ontology.lookup.identifying import Identified, identify
from molkind.ontology.lookup.index import Index, Term

_MOST_RELATED = 20
_QUOTED_LENGTH = 60
_SHORTEST_NAME = 3


def identified_or_result(record: Record) -> Identified | Result:
    """The record's molecule, or the result that says why it has none."""
    if record.error:
        return Result(record.id, record.input, "error", record.error)
    structure, fault = record.structure, None
    if isinstance(structure, str) or (structure is not None and structure.GetNumAtoms()):
        try:
            return identify(structure, record.holds)
        except StructureError as error:
            fault = error
    failure = Result(record.id, input_of(record), "error" if fault else "empty")
    if fault:
        failure.error, failure.candidates = str(fault), _candidates(fault)
    for clue in record.fallbacks:
        if not _may_stand_in(clue, fault):
            continue
        try:
            return _through(clue, fault)
        except StructureError as error:
            failure.warnings.append(f"{clue.text[:_QUOTED_LENGTH]}: {error}")
            failure.candidates = failure.candidates or _candidates(error)
    return failure


def _may_stand_in(clue: Clue, fault: StructureError | None) -> bool:
    """A name does not hide a broken drawing, and a sample labelled "B" is not boron."""
    if clue.holds == "structure":
        return True
    drawn = fault is not None and not isinstance(fault, NotFoundError)
    return not drawn and len(clue.text) >= _SHORTEST_NAME


def _through(clue: Clue, fault: StructureError | None) -> Identified:
    found = identify(clue.text, clue.holds)
    used = f"the row's {clue.text[:_QUOTED_LENGTH]!r} was used"
    change = f"{used}, as its structure was unreadable ({fault})" if fault else used
    return found._replace(changes=(change, *found.changes))


def _candidates(error: StructureError) -> list[Entry]:
    listed = error.candidates if isinstance(error, NotFoundError) else ()
    return [Entry(one.id, one.name) for one in listed]


def input_of(record: Record) -> str:
    """What the user gave, as text."""
    if not isinstance(record.structure, Chem.Mol):
        return record.input
    with rdBase.BlockLogs():
        return str(Chem.MolToSmiles(record.structure, canonical=False))


def add_entries(result: Result, found: Identified, index: Index) -> None:
    """Fill in `inchikey`, `known` and `related`. One chain's key is not a polymer's."""
    result.inchikey = None if found.polymer else inchikey_of(found.molecule)
    if result.inchikey:
        term, others = entries_of(found.molecule, result.inchikey, index)
        result.known = known_as(term, index) if term else None
        result.related = [Related(one.id, one.name, how) for one, how in others[:_MOST_RELATED]]


def known_as(term: Term, index: Index) -> Known:
    """The entry, with its roles."""
    return Known(term.id, term.name, [Entry(role.id, role.name) for role in index.roles(term)])
