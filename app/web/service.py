"""What the routes share: warm workers, the covered classes, batches and feedback."""

from functools import cached_property
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from molkind.batch.workers.pool import Pool
from molkind.ensemble.options import Method, Options
from molkind.ensemble.programs import Programs
from molkind.ensemble.result import CoveredClass
from molkind.ontology.feedback import Feedback
from molkind.web.batches import Batches


class Service:
    """Batches have workers of their own, so that they never hold up a single molecule."""

    def __init__(self, feedback: Path, registry: Path | None, workers: int) -> None:
        self.feedback = Feedback(feedback)
        self.programs = Programs(registry)
        self.pool = Pool(2)
        self.batches = Batches(Pool(workers))
        self._registry = registry

    def options(self, method: Method = "default") -> Options:
        """The classifier's options for a request."""
        return Options(method=method, registry=self._registry)

    @cached_property
    def classes(self) -> dict[str, CoveredClass]:
        """The covered classes, by id."""
        return {one.id: one for one in self.pool.classes(self.options())}

    def close(self) -> None:
        """End all workers."""
        self.batches.close()
        self.pool.close()


def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _body(request: Request) -> bytes:
    return await request.body()


Shared = Annotated[Service, Depends(_service)]
Upload = Annotated[bytes, Depends(_body)]
# Tells the OpenAPI page that a route's body is a file.
FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
