"""Turns what a child wrote, which may be anything, into an outcome that is safe to use."""

import msgspec

from molkind.chem.verdict import Verdict
from molkind.programs.runner import Outcome
from molkind.sandbox.protocol import Job
from molkind.sandbox.wire import Record

MAX_TEXT_LENGTH = 1_000
# Where RDKit's binary form holds the number of atoms: after a marker, a tag and the version.
_ATOM_COUNT_OFFSET = 20
_decode_record = msgspec.msgpack.Decoder(Record).decode
_decode_verdict = msgspec.msgpack.Decoder(Verdict).decode
_MALFORMED = (msgspec.DecodeError, UnicodeError, RecursionError)


def failed(job: Job, fault: str) -> Outcome:
    """The outcome in which every target fails."""
    return Outcome({}, dict.fromkeys(job.targets, _plain(fault)))


def read_record(job: Job, targets: frozenset[str], packed: bytes, record: bytes) -> Outcome:
    """The outcome for one molecule. Whatever is amiss in the record becomes a failure."""
    if not record and job.members_only:
        return Outcome({}, {})
    try:
        encoded, failures = _decode_record(record) if record else ({}, {})
    except _MALFORMED:
        return failed(job, "invalid reply: it is not an outcome")
    if not (encoded.keys() <= targets and failures.keys() <= job.programs.keys()):
        return failed(job, "invalid reply: it names a class that was not asked for")
    if not job.members_only and not targets <= encoded.keys() | failures.keys():
        return failed(job, "invalid reply: it leaves a class out")
    outcome = Outcome({}, {class_id: _plain(text) for class_id, text in failures.items()})
    for class_id in encoded:
        try:
            verdict = _checked(_decode_verdict(encoded[class_id]), packed)
        except _MALFORMED as error:
            outcome.failures[class_id] = _plain(
                f"invalid verdict (it takes a reason and a flat list of atom indices): {error}"
            )
        else:
            if class_id not in failures and (verdict.member or not job.members_only):
                outcome.verdicts[class_id] = verdict
    return outcome


def _checked(verdict: Verdict, packed: bytes) -> Verdict:
    _, reason, atoms = verdict
    if atoms:
        start = packed.find(b"\n") + 1 + _ATOM_COUNT_OFFSET
        count = int.from_bytes(packed[start : start + 4], "little")
        if len(atoms) > count or min(atoms) < 0 or max(atoms) >= count:
            raise msgspec.ValidationError(f"the molecule's atoms are 0 to {count - 1}")
    if len(reason) > MAX_TEXT_LENGTH:
        raise msgspec.ValidationError(f"the reason is longer than {MAX_TEXT_LENGTH:,} characters")
    return verdict if reason.isprintable() else verdict._replace(reason=_plain(reason))


def _plain(text: str) -> str:
    """One short line, with nothing in it that a terminal would obey."""
    text = text[:MAX_TEXT_LENGTH]
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
