"""Puts whole answers to a reviewer, who sees neither code nor which class molkind leads with."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from molkind.base.errors import MolkindError
from molkind.batch.records import Record
from molkind.chem.parsing import StructureError
from molkind.ensemble.ranking.readings import Claims, Judgement, Reading, Readings
from molkind.ensemble.result import Result
from molkind.ontology.lookup.identifying import identify
from molkind.ontology.ontology import part_of
from molkind.programs.program import source_hash
from molkind.prompts.rendering import render

Classify = Callable[[Sequence[Record]], Iterable[Result]]
_MARKS: dict[str, Judgement] = {"l": "leading", "s": "strained", "w": "wrong"}
_LINE = re.compile(r"^\W*([0-9a-f]{8})\b([^#\n]*)#?(.*)$", re.MULTILINE)
_MARK = re.compile(r"(\d+)([lsw])")


def draw(
    records: Iterable[Record], classify: Classify, readings: Readings, size: int, seed: int
) -> None:
    """Open readings for molecules that are drawn at random, and have not been read before.

    Molecules of the test part are passed over, since what is read is then mended.
    """
    waiting = list(records)
    random.Random(seed).shuffle(waiting)
    shuffled, wanted = iter(waiting), len(readings) + size
    while drawn := list(islice(shuffled, wanted - len(readings))):
        for result in classify(drawn):
            if result.smiles and not (result.inchikey and part_of(result.inchikey) == "test"):
                readings.setdefault(_key(result, result.smiles), Reading(Claims.of(result)))


def open_keys(readings: Readings) -> list[str]:
    """The molecules that await a reviewer."""
    return [key for key, reading in readings.items() if not reading.reviewer]


def questions(readings: Readings, results: Mapping[str, Result], names: Mapping[str, str]) -> str:
    """The text for the molecules whose `results` are given. `names` are those of the classes."""
    shown = [
        {
            "id": _question_id(key, readings[key]),
            "result": result,
            "classes": [names.get(term, term) for term in _asked(readings[key])],
        }
        for key, result in results.items()
    ]
    return render("spot_check", molecules=shown)


def take_answers(readings: Readings, text: str, reviewer: str) -> tuple[list[str], list[str]]:
    """Record the reviewer's lines. Returns the molecules read, and the faults of other lines."""
    waiting = {_question_id(key, readings[key]): key for key in open_keys(readings)}
    taken, faults = [], []
    for question, marks, note in _LINE.findall(text):
        try:
            if question not in waiting:
                raise MolkindError("no such question is open")
            reading = readings[waiting[question]]
            asked = _asked(reading)
            marked = dict(_marked(marks, asked))
        except MolkindError as error:
            faults.append(f"{question}: {error}")
            continue
        reading.judgements = {term: marked.get(term, "right") for term in asked}
        reading.reviewer, reading.note = reviewer, note.strip()
        taken.append(waiting.pop(question))
    return taken, faults


def objections(readings: Readings, keys: Iterable[str], names: Mapping[str, str]) -> Iterator[str]:
    """A line for each molecule with a poor kind, a strained telling class or a wrong claim."""
    for key in keys:
        reading = readings[key]
        telling, judgements = reading.claims.telling, reading.judgements
        found = [
            f"{judgement}{' and telling' * (term in telling)}: {names.get(term, term)}"
            for term, judgement in judgements.items()
            if judgement == "wrong" or (judgement == "strained" and term in telling)
        ]
        if telling and judgements[telling[0]] != "leading":
            best = [names.get(t, t) for t, one in judgements.items() if one == "leading"]
            kind = names.get(telling[0], telling[0])
            found.append(f"leads with {kind}, not {' or '.join(best) or 'a class that it lacks'}")
        if found:
            yield f"{key}\t{'; '.join(found)}\t{reading.note}".rstrip()


def _key(result: Result, smiles: str) -> str:
    """The reviewer is shown what the key names, so an entry must be drawn just as the molecule is.

    One InChIKey also stands for tautomers and zwitterions, whose classes differ.
    """
    # The id of a polymer that is drawn as its monomer is refused.
    with suppress(StructureError):
        if result.known and identify(result.known.id).molecule.smiles == smiles:
            return result.known.id
    return smiles


def _asked(reading: Reading) -> list[str]:
    """In an order that does not tell which class is the kind."""
    return sorted({*reading.claims.telling, *reading.claims.direct}, key=source_hash)


def _question_id(key: str, reading: Reading) -> str:
    return source_hash(" ".join([key, *_asked(reading)]))[:8]


def _marked(marks: str, asked: Sequence[str]) -> Iterator[tuple[str, Judgement]]:
    words = re.findall(r"\w+", marks.lower())
    if not words:
        raise MolkindError("it marks no class; write 'none' if none is one to lead with")
    for word in words:
        if (mark := _MARK.fullmatch(word)) and 1 <= int(mark[1]) <= len(asked):
            yield asked[int(mark[1]) - 1], _MARKS[mark[2]]
        elif word != "none":
            raise MolkindError(f"{word!r} is not a number up to {len(asked)} with L, S or W")
