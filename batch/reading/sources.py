"""Where input comes from: a file, a pipe, bytes or a zip archive's member, gzipped or not."""

import codecs
import gzip
import io
import math
import re
import shutil
import sys
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property, partial
from itertools import chain
from pathlib import Path, PurePath
from typing import IO, Any, cast

from molkind.base.notation import MAX_TEXT_LENGTH
from molkind.batch.reading.errors import DamagedFileError, EmptyFileError, UnreadFormatError
from molkind.batch.reading.unread import refuse_unread_archive, refuse_unread_bytes

MAX_MEMBERS = 10_000
_BLOCK_BYTES = 1 << 18
_GZIP_MAGIC = b"\x1f\x8b"
# The first that fits is taken. The library's own ranking is made for prose: among SMILES, which it
# counts as noise, it takes one "µ" for Chinese, and UTF-8 for Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_DATA = re.compile(r"(.*/)?([._]|(readme|licen[cs]e|notice)\b).*|.*/", re.IGNORECASE)

Opener = Callable[[], IO[bytes]]


class Source:
    """Named bytes whose start can be looked at before they are read.

    A pipe can be read once only, unless `keep` is called first.
    """

    def __init__(
        self, name: str, content: Path | bytes | IO[bytes] | Opener, encoding: str | None = None
    ) -> None:
        self.name = name
        self.encoding = encoding
        self.suffix = PurePath(name.lower().removesuffix(".gz")).suffix
        self._reopen: Opener
        self._piped = False
        with self._reporting():
            if isinstance(content, bytes):
                self._reopen = partial(io.BytesIO, content)
            elif isinstance(content, Path) and content.is_file():
                self._reopen = lambda: content.open("rb")
            elif callable(content):
                self._reopen = content
            else:
                self._listen(content.open("rb") if isinstance(content, Path) else content)
                return
        with self.open() as stream:
            self.head = stream.read(_BLOCK_BYTES)

    @classmethod
    def named(cls, path: str | Path, encoding: str | None = None) -> "Source":
        """The file at `path`, or standard input for "-"."""
        if str(path) == "-":
            return cls("standard input", sys.stdin.buffer, encoding)
        return cls(str(path), Path(path), encoding)

    @property
    def is_zip(self) -> bool:
        """True of a workbook too."""
        return self.head.startswith((b"PK\3\4", b"PK\5\6"))

    @cached_property
    def head_text(self) -> str:
        """The first lines, each ended by a line feed. Raises if there is no text."""
        refuse_unread_bytes(self.name, self.head)
        with self._reporting():
            text = without_fences(self._decoded([self.head]).read())
        if text.count("\0") > max(2, len(text) // 1000):
            raise self._not_text()
        if len(self.head) == _BLOCK_BYTES:
            return text[: text.rfind("\n") + 1] or text
        if not text.strip():
            raise EmptyFileError(f"{self.name} is empty")
        return text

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

    @contextmanager
    def text(self) -> Iterator[IO[str]]:
        """The text. Each line ends in a line feed, whatever the file uses."""
        with self.open() as stream:
            yield self._decoded(_blocks(stream))

    def lines(self) -> Iterator[str]:
        """The lines, with their ends. One past the limit on records is cut just after the limit."""
        with self.text() as text:
            while line := text.readline(MAX_TEXT_LENGTH + 1):
                rest = line
                while len(rest) > MAX_TEXT_LENGTH and not rest.endswith("\n"):
                    rest = text.readline(MAX_TEXT_LENGTH + 1)
                yield without_fences(line) if line[0] == "`" else line

    def members(self) -> list["Source"]:
        """The files in a zip archive, less hidden ones and a README; of any other file, itself."""
        if not self.is_zip:
            return [self]
        self.keep()
        with self._reporting():
            archive = zipfile.ZipFile(self._reopen())
        weakref.finalize(archive, cast(IO[bytes], archive.fp).close)
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return [self]
        refuse_unread_archive(self.name, names)
        wanted = [name for name in archive.infolist() if not _NOT_DATA.fullmatch(name.filename)]
        if not wanted:
            raise EmptyFileError(f"{self.name} is an empty archive")
        if len(wanted) > MAX_MEMBERS:
            raise UnreadFormatError(f"{self.name} holds more than {MAX_MEMBERS:,} files")
        return [
            Source(f"{self.name}/{one.filename}", partial(archive.open, one), self.encoding)
            for one in wanted
        ]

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
        stream: Any = _joined(chain([magic], _blocks(pipe)))
        if magic == _GZIP_MAGIC:
            stream = gzip.GzipFile(fileobj=stream)
        self.head = stream.read(_BLOCK_BYTES)
        self._reopen = lambda: _joined(chain([self.head], _blocks(stream)))
        self._piped = True

    def _decoded(self, blocks: Iterable[bytes]) -> IO[str]:
        return io.TextIOWrapper(_joined(self._as_utf8(iter(blocks))), "utf-8-sig")

    def _as_utf8(self, blocks: Iterator[bytes]) -> Iterator[bytes]:
        """A file is streamed, and only a block that is not ASCII can show its encoding."""
        for block in blocks:
            if block.isascii() and not self.encoding:
                yield block
            else:
                encoding = self.encoding or self._encoding_of(block)
                texts = codecs.iterdecode(chain([block], blocks), encoding, "backslashreplace")
                yield from map(str.encode, texts)

    def _encoding_of(self, block: bytes) -> str:
        from charset_normalizer import from_bytes

        end = len(block)
        if end == _BLOCK_BYTES:  # It may end in the middle of a character.
            end = next((at for at in range(end, 0, -4) if block[at - 1] < 0x80), end)
        fitting = from_bytes(block[:end], cp_isolation=_ENCODINGS, threshold=math.inf)
        if not fitting:
            raise self._not_text()
        return min((match.encoding for match in fitting), key=_ENCODINGS.index)

    def _not_text(self) -> UnreadFormatError:
        message = f"{self.name} is binary, or text in an encoding that molkind cannot tell"
        return UnreadFormatError(message, "encoding")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        # zipfile raises RuntimeError for an encrypted member, or an unknown compression.
        except (
            OSError,
            EOFError,
            zlib.error,
            UnicodeError,
            zipfile.BadZipFile,
            RuntimeError,
        ) as error:
            cause = getattr(error, "strerror", None) or error
            raise DamagedFileError(f"cannot read {self.name}: {cause}") from error


def without_fences(text: str) -> str:
    """Blank the lines that Markdown puts around text that was copied from a chat or a page."""
    return re.sub(r"^```.*", "", text, flags=re.MULTILINE)


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(stream.read, _BLOCK_BYTES), b"")


def _joined(blocks: Iterable[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Joined(blocks))


class _Joined(io.RawIOBase):
    """Blocks of bytes, as one stream."""

    def __init__(self, blocks: Iterable[bytes]) -> None:
        self._blocks = filter(None, blocks)
        self._block = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._block.readinto(buffer):
            return count
        self._block = io.BytesIO(next(self._blocks, b""))
        return self._block.readinto(buffer)
