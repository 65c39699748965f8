"""Where input comes from: a file, a pipe or bytes, gzipped or not."""

import gzip
import io
import shutil
import sys
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path, PurePath
from typing import IO, Any, cast

from molkind.base.errors import MolkindError
from molkind.base.notation import MAX_TEXT_LENGTH

_HEAD_BYTES = 1 << 18
_GZIP_MAGIC = b"\x1f\x8b"


class Source:
    """Named bytes whose start can be looked at before they are read.

    A pipe can be read once only, unless `keep` is called first.
    """

    def __init__(self, name: str, content: Path | bytes | IO[bytes], encoding: str = "utf-8-sig"):
        self.name = name
        self.encoding = encoding
        self.suffix = PurePath(name.lower().removesuffix(".gz")).suffix
        self._reopen: Callable[[], IO[bytes]]
        self._piped = False
        with self._reporting():
            if isinstance(content, bytes):
                self._reopen = lambda: io.BytesIO(content)
            elif isinstance(content, Path) and content.is_file():
                self._reopen = lambda: content.open("rb")
            else:
                self._listen(content.open("rb") if isinstance(content, Path) else content)
                return
        with self.open() as stream:
            self.head = stream.read(_HEAD_BYTES)

    @classmethod
    def named(cls, path: str | Path, encoding: str = "utf-8-sig") -> "Source":
        """The file at `path`, or standard input for "-"."""
        if str(path) == "-":
            return cls("standard input", sys.stdin.buffer, encoding)
        return cls(str(path), Path(path), encoding)

    @cached_property
    def head_text(self) -> str:
        """The first lines. Each ends in a line feed, whatever the file uses."""
        with self._reporting():
            text = self._decoded(io.BytesIO(self.head)).read()
        if text.count("\0") > max(2, len(text) // 1000):
            raise MolkindError(
                f"{self.name} is not UTF-8 text, xlsx or Parquet. Save it as one of those, "
                "or name its encoding, as in --encoding utf-16"
            )
        return text[: text.rfind("\n") + 1] or text if len(self.head) == _HEAD_BYTES else text

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The bytes, unzipped."""
        with self._reporting(), ExitStack() as stack:
            stream = stack.enter_context(self._reopen())
            if not self._piped:
                zipped = stream.read(2) == _GZIP_MAGIC
                stream.seek(0)
                if zipped:
                    stream = cast(IO[bytes], stack.enter_context(gzip.open(stream)))
            yield stream

    def lines(self) -> Iterator[str]:
        """The lines, with their ends. One past the limit on records is cut just after the limit."""
        with self.open() as stream:
            text = self._decoded(stream)
            while line := text.readline(MAX_TEXT_LENGTH + 1):
                rest = line
                while len(rest) > MAX_TEXT_LENGTH and not rest.endswith("\n"):
                    rest = text.readline(MAX_TEXT_LENGTH + 1)
                yield line

    def keep(self) -> None:
        """Copy a pipe to a temporary file, for a reader that seeks or reads twice."""
        if self._piped:
            folder = Path(tempfile.mkdtemp(prefix="molkind-"))
            weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
            with self.open() as stream, (folder / "input").open("wb") as copy:
                shutil.copyfileobj(stream, copy)
            self._reopen = lambda: (folder / "input").open("rb")
            self._piped = False

    def _listen(self, pipe: IO[bytes]) -> None:
        magic = pipe.read(2)
        stream: Any = io.BufferedReader(_Replay(magic, pipe))
        if magic == _GZIP_MAGIC:
            stream = gzip.GzipFile(fileobj=stream)
        self.head = stream.read(_HEAD_BYTES)
        self._reopen = lambda: io.BufferedReader(_Replay(self.head, stream))
        self._piped = True

    def _decoded(self, stream: IO[bytes]) -> IO[str]:
        return io.TextIOWrapper(stream, self.encoding, errors="backslashreplace")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError, zlib.error, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise MolkindError(f"cannot read {self.name}: {cause}") from error


class _Replay(io.RawIOBase):
    """A stream with the bytes that were already taken from it put back in front."""

    def __init__(self, taken: bytes, stream: Any) -> None:
        self._taken = io.BytesIO(taken)
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._taken.readinto(buffer) or int(self._stream.readinto1(buffer))
