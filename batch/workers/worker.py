"""A worker process. It answers the pool's requests on its standard input and output."""

import faulthandler
import gc
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from molkind.base.errors import MolkindError
from molkind.batch.workers.engine import Engine
from molkind.batch.workers.pool import Request
from molkind.ensemble.options import Options

_WARM_ENGINES = 3
_GRACE_SECONDS = 10
_REQUESTS_PER_FULL_COLLECTION = 500


class Engines:
    """The engines that were used last."""

    def __init__(self) -> None:
        self._warm: dict[Options, Engine] = {}

    def get(self, options: Options) -> Engine:
        """The engine for these options, which is made if need be."""
        engine = self._warm.pop(options, None)
        if engine is None:
            if len(self._warm) == _WARM_ENGINES:
                self._warm.pop(next(iter(self._warm))).classifier.close()
                gc.collect()
            engine = Engine(options)
        self._warm[options] = engine
        return engine

    def close(self) -> None:
        """End any process that an engine started."""
        for engine in self._warm.values():
            engine.classifier.close()


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """The pool kills a stuck worker. This ends one whose pool was itself killed."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True, file=nowhere)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


def _answer(engines: Engines, request: Request) -> tuple[str, Any]:
    try:
        with _ending_after(request.seconds):
            engine = engines.get(request.options)
            return "done", request.task and request.task(engine, request.records)
    except MolkindError as error:
        return "refused", str(error)
    except Exception as error:
        return "failed", f"{type(error).__name__}: {error}"


def main() -> None:
    """Serve until the pool closes the pipe."""
    # Whatever a library prints must not get among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # A chunk makes many small objects, and the collector would keep walking over them.
    gc.disable()
    engines = Engines()
    try:
        for served in count(1):
            pickle.dump(_answer(engines, pickle.load(sys.stdin.buffer)), replies)
            replies.flush()
            gc.collect(0 if served % _REQUESTS_PER_FULL_COLLECTION else 2)
    except (EOFError, OSError, pickle.UnpicklingError):
        engines.close()
        os._exit(0)


if __name__ == "__main__":
    main()
