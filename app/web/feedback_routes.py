"""Routes that store, list, withdraw and export users' marks."""

from io import BytesIO
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field

from molkind.batch.writing.table_writers import TABLE_WRITERS
from molkind.ontology.feedback import Mark
from molkind.web.molecule_routes import Body, Question
from molkind.web.service import Service, Shared, download

router = APIRouter(prefix="/api/feedback", tags=["feedback"])


class Opinion(Question):
    """Whether the molecule truly is in the class."""

    member: bool
    note: Annotated[str, Field(max_length=2_000)] = ""


class Marked(Body):
    """The SMILES and class id of a stored mark."""

    smiles: str
    class_id: str


@router.post("")
def mark(opinion: Opinion, service: Shared) -> dict[str, Any]:
    """Store, on this machine, whether a molecule is in a class."""
    why = opinion.explained(service)
    return _named(service.feedback.mark(why.smiles, why.id, opinion.member, opinion.note), service)


@router.delete("", status_code=204)
def withdraw(marked: Marked, service: Shared) -> None:
    """Remove a mark."""
    service.feedback.withdraw(marked.smiles, marked.class_id)


@router.get("/marks")
def marks(service: Shared) -> list[dict[str, Any]]:
    """All marks, oldest first."""
    return [_named(one, service) for one in service.feedback.marks()]


@router.get("")
def export(service: Shared) -> Response:
    """All marks, as TSV."""
    out = BytesIO()
    rows = [list(one.values()) for one in marks(service)]
    TABLE_WRITERS["tsv"]((*Mark._fields, "class_name"), rows, out)
    return download(out.getvalue(), "feedback", "tsv")


def _named(mark: Mark, service: Service) -> dict[str, Any]:
    """A mark may be on a class that is no longer covered."""
    covered = service.classes.get(mark.class_id)
    return mark._asdict() | {"class_name": covered.name if covered else None}
