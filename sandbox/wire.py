"""The messages between a caller and its worker: MessagePack, each after its length."""

from typing import IO, Any

import msgspec

from molkind.programs.program import Declaration
from molkind.programs.runner import Runner

# The most that one child may report; a job with more to say goes on in another child.
REPORT_BYTES = 32 << 20
_MESSAGE_BYTES = 2 * REPORT_BYTES
# A molecule's `Outcome`, with each verdict still encoded, so that a bad one spoils no other.
Record = tuple[dict[str, msgspec.Raw], dict[str, str]]


class Load(msgspec.Struct, tag=True):
    """A job, or a part of a long one, for the `Run` messages that follow. It has no reply.

    Each program comes with its place in `sources`, which the rows of a series share.
    """

    programs: dict[str, tuple[Declaration, int]]
    sources: list[str]
    targets: list[str]
    molecules: list[bytes]
    members_only: bool
    screening: bool
    assumed: list[str]
    seconds_per_molecule: float

    def runner(self) -> Runner:
        """The job's runner. Making it runs no program."""
        return Runner(
            {class_id: declared for class_id, (declared, _) in self.programs.items()},
            lambda class_id: self.sources[self.programs[class_id][1]],
            targets=self.targets,
            screening=self.screening,
            assumed=self.assumed,
        )


class Run(msgspec.Struct, tag=True):
    """Start one child at this molecule. The reply is a `Report`.

    A child that works `in_batches` is faster, but ends at the first batch in which anything fails.
    """

    start: int
    max_failures: int
    in_batches: bool


class Report(msgspec.Struct, tag=True):
    """A `Record` per finished molecule, empty if it says nothing, and what befell the next one."""

    records: list[bytes]
    fault: str | None


class Greeting(msgspec.Struct, tag=True):
    """The worker's first message. `refusal` is why it cannot lock a child down."""

    refusal: str | None = None


class Pulse(msgspec.Struct, tag=True):
    """The worker is still at work."""


def encode(message: msgspec.Struct) -> bytes:
    """The message, framed."""
    body = msgspec.msgpack.encode(message)
    return len(body).to_bytes(4) + body


def receive(stream: IO[bytes], kinds: Any) -> Any:
    """The next message, checked to be of one of the kinds. Raises `EOFError` if the peer left."""
    size = int.from_bytes(stream.read(4))
    if size > _MESSAGE_BYTES:
        raise msgspec.DecodeError(f"a message of {size:,} bytes is too long")
    body = stream.read(size)
    if not body or len(body) < size:
        raise EOFError("the connection was closed")
    return msgspec.msgpack.decode(body, type=kinds)
