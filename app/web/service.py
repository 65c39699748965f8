"""What the routes share: warm workers, the covered classes, uploads and feedback."""

from functools import cached_property
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Query, Request, Response

from molkind.batch.workers.pool import Pool
from molkind.ensemble.classifier import Classifier
from molkind.ensemble.options import Method, Options
from molkind.ensemble.result import CoveredClass
from molkind.ontology.feedback import Feedback
from molkind.web.batches import Batches
from molkind.web.rankings import Rankings


class Service:
    """Batches have workers of their own, so that they never hold up a single molecule."""

    def __init__(self, feedback: Path, registry: Path | None, workers: int) -> None:
        self.feedback = Feedback(feedback)
        self.pool = Pool(2)
        self.batches = Batches(Pool(workers))
        self.rankings = Rankings()
        self._registry = registry
        # Only asked about its classes. Molecules go to the workers.
        self.classifier = Classifier(self.options())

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


def download(content: bytes, stem: str, file_format: str) -> Response:
    """A file to save. The name is the server's own."""
    name = f"{stem}.{file_format.removeprefix('excel-')}"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")


def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _body(request: Request) -> bytes:
    return await request.body()


Shared = Annotated[Service, Depends(_service)]
Upload = Annotated[bytes, Depends(_body)]
FileName = Annotated[str, Query(max_length=255)]
# Tells the OpenAPI page that a route's body is a file.
FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
