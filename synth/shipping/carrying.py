"""Carries programs over to another release of the ontology: renames, merges and obsoletions."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from molkind.ontology.ontology import Ontology
from molkind.programs.program import Declaration, Program, ProgramError, source_hash
from molkind.programs.registry import TOOLKIT, Record
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.shipping.renaming import renamed
from molkind.synth.shipping.rescoring import State


@dataclass
class Moves:
    """What a release does to the classes' ids and names.

    `merged` maps old ids to new ones. The programs that `move` take the new id, and the rest are
    `removed`, as are those of obsolete classes. `references` maps old names and ids to new names.
    """

    renamed: list[str] = field(default_factory=list)
    merged: dict[str, str] = field(default_factory=dict)
    move: dict[str, str] = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)
    references: dict[str, tuple[str, ...]] = field(default_factory=dict)
    former_names: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def find_moves(
    ontology: Ontology, state: State, class_ids: Collection[str], kept: Collection[str] = ()
) -> Moves:
    """The moves of these classes. Obsolete ones that are to be `kept` stay as they are."""
    moves, declarations = Moves(), state.catalogue.declarations
    obsolete: dict[str, Declaration] = {}
    for term in class_ids:
        declared = declarations[term]
        new = term if term in ontology else ontology.secondary_ids.get(term, "")
        if new not in ontology:
            if term in ontology.obsolete_ids and term not in kept:
                obsolete[term] = declared
            continue
        if new != term:
            moves.merged[term] = new
            moves.references[term] = (new,)
            # Of two programs, the one that the other builds on is left.
            lacks_own = new not in declarations or term in _needs(state.catalogue, new)
            if lacks_own and new not in moves.move.values():
                moves.move[term] = new
                moves.removed |= {new} & declarations.keys()
            else:
                moves.removed.add(term)
            moves.former_names[new] += [term, *declared.former_names]
        if declared.name != ontology.names[new]:
            moves.renamed += [term] * (new == term)
            moves.references[declared.name] = (ontology.names[new],)
            moves.former_names[new].append(declared.name)
    # What lay within an obsolete class now lies within that class's own genus.
    for term in filter(obsolete.__contains__, state.catalogue.dependencies.closure(obsolete)):
        genus = (new for old in obsolete[term].within for new in moves.references.get(old, (old,)))
        moves.references |= dict.fromkeys((term, obsolete[term].name), tuple(genus))
        moves.removed.add(term)
    return moves


def carried(
    ontology: Ontology, records: Mapping[str, Record], catalogue: Catalogue, moves: Moves
) -> dict[str, tuple[Record, str]]:
    """By their new ids, the records and texts of the programs whose files the moves change."""
    files = defaultdict(list)
    for term, record in records.items():
        files[record.path].append(term)
    changes = {}
    for terms in files.values():
        classes: dict[str, tuple[str, str] | None] = dict.fromkeys(moves.removed & {*terms})
        for term in {*moves.renamed, *moves.move}.intersection(terms) - moves.removed:
            new = moves.move.get(term, term)
            classes[term] = new, ontology.names[new]
        staying = [term for term in terms if term not in moves.removed]
        named = {name for term in staying for name in _named(records[term].declaration)}
        if staying and (
            classes or named & moves.references.keys() or moves.former_names.keys() & terms
        ):
            with suppress(ProgramError):
                source = renamed(catalogue.source(terms[0]), classes, moves.references)
                declared = {
                    one.declaration.class_id: one.declaration for one in Program.all_in(source)
                }
                for term in staying:
                    new, record = moves.move.get(term, term), records[term]
                    former = (*record.declaration.former_names, *moves.former_names.get(new, ()))
                    declaration = replace(declared[new], former_names=tuple(dict.fromkeys(former)))
                    origin = replace(
                        record.provenance, source_hash=source_hash(source), toolkit=TOOLKIT
                    )
                    changes[new] = (
                        replace(record, declaration=declaration, provenance=origin),
                        source,
                    )
    return changes


def after_moves(ontology: Ontology, state: State, moves: Moves) -> State:
    """The programs in force, as they are once the moves are made."""
    changes = carried(ontology, state.records, state.catalogue, moves)
    gone = moves.removed.union(moves.move)
    records = {term: record for term, record in state.records.items() if term not in gone}
    catalogue = Catalogue(
        {t: one.declaration for t, one in records.items()}, state.catalogue.source
    )
    programs = (Program(record.declaration, source) for record, source in changes.values())
    records |= {term: record for term, (record, _) in changes.items()}
    return State(records, catalogue.including(*programs))


def _named(declared: Declaration) -> tuple[str, ...]:
    return declared.within + declared.uses


def _needs(catalogue: Catalogue, class_id: str) -> list[str]:
    try:
        return catalogue.dependencies.closure([class_id])
    except ProgramError:
        return []
