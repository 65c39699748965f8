"""Routes for one molecule: its classes, the reasons, its drug codes, and feedback on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field, field_validator

from molkind.atc import prediction
from molkind.base.errors import MolkindError
from molkind.batch.reading.cells import whole_characters
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine
from molkind.batch.writing.table_writers import TABLE_WRITERS
from molkind.ensemble.depiction import svg
from molkind.ensemble.options import Method
from molkind.ensemble.result import Explanation, Result
from molkind.ontology.feedback import Mark
from molkind.web.service import Service, Shared

router = APIRouter(prefix="/api", tags=["one molecule"])
_SIZE = (460, 340)


class Structure(BaseModel):
    """A SMILES, an InChI or a molfile."""

    structure: Annotated[str, Field(examples=["CCOc1ccc2nc(sc2c1)S(N)(=O)=O"])]
    method: Method = "default"

    @field_validator("*", mode="before")
    @classmethod
    def _without_lone_surrogates(cls, value: Any) -> Any:
        return whole_characters(value) if isinstance(value, str) else value

    def record(self) -> Record:
        """A molfile's first lines may be blank, and must stay."""
        text = self.structure if "M  END" in self.structure else self.structure.strip()
        if "\n" in text and "M  END" not in text:
            raise MolkindError("This is more than one line. For several molecules, use a batch.")
        return Record.of_text(text)


class Question(Structure):
    """A structure, and a class's id or name."""

    class_id: Annotated[str, Field(max_length=500, examples=["sulfonamide"])]


class Opinion(Question):
    """Whether the molecule truly is in the class."""

    member: bool
    note: Annotated[str, Field(max_length=2_000)] = ""


@dataclass
class DrawnResult:
    """A result, as `molkind classify --format jsonl` gives it, and the structure as SVG."""

    result: Result
    svg: str | None


@dataclass
class DrawnExplanation:
    """An explanation, and the structure with the atoms concerned highlighted."""

    explanation: Explanation
    svg: str | None


@router.post("/classify")
def classify(query: Structure, service: Shared) -> DrawnResult:
    """Say which classes a molecule is in. A bad structure gives the status "error"."""
    result = next(service.pool.classify([query.record()], service.options(query.method)))
    return DrawnResult(result, drawings(service, [result.smiles], _SIZE)[0])


@router.post("/explain")
def explain(query: Question, service: Shared) -> DrawnExplanation:
    """Say why a molecule is in a class, or why not."""
    why = _explanation(query, service)
    return DrawnExplanation(why, drawings(service, [why.smiles], _SIZE, why.atoms)[0])


@router.post("/atc")
def drug_codes(query: Structure, service: Shared) -> prediction.Prediction:
    """Rank ATC codes of levels 1 and 2."""
    return next(prediction.predict([query.record()], service.pool))


@router.post("/feedback", tags=["feedback"])
def mark(opinion: Opinion, service: Shared) -> dict[str, str | bool]:
    """Store, on this machine, whether a molecule is in a class."""
    why = _explanation(opinion, service)
    return service.feedback.mark(why.smiles, why.id, opinion.member, opinion.note)._asdict()


@router.get("/feedback", tags=["feedback"])
def export_feedback(service: Shared) -> Response:
    """All marks, as TSV."""
    out = BytesIO()
    TABLE_WRITERS["tsv"](Mark._fields, service.feedback.marks(), out)
    return download(out.getvalue(), "feedback.tsv")


def download(content: bytes, filename: str) -> Response:
    """A file to save. The name is the server's own."""
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")


def drawings(
    service: Service, smiles: Sequence[str | None], size: tuple[int, int], atoms: Sequence[int] = ()
) -> list[str | None]:
    """Drawn in a worker, which can be ended if RDKit hangs."""
    records = [Record(structure=one) for one in smiles]
    drawn = service.pool.map(partial(_draw, size, atoms), records, service.options())
    return [one for _, some in drawn for one in some]


def _draw(
    size: tuple[int, int], atoms: Sequence[int], engine: Engine, records: Sequence[Record]
) -> list[str | None]:
    return [svg(str(one.structure), atoms, size) if one.structure else None for one in records]


def _explanation(query: Question, service: Service) -> Explanation:
    options = service.options(query.method)
    _, answer = next(service.pool.explain([query.record()], query.class_id, options))
    if isinstance(answer, Result):
        raise MolkindError(answer.error or "There is no structure.")
    return answer
