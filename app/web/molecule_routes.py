"""Routes for one molecule: its name, its classes, the reasons and its drug codes."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field, field_validator

from molkind.atc import prediction
from molkind.base.errors import MolkindError
from molkind.batch.reading.cells import whole_characters
from molkind.batch.reading.readers import text_records
from molkind.batch.records import Record
from molkind.ensemble.options import Method
from molkind.ensemble.result import Explanation, Result
from molkind.ontology.lookup.index import Index
from molkind.web.drawing import drawings
from molkind.web.service import Service, Shared

router = APIRouter(prefix="/api", tags=["one molecule"])
_SIZE = (460, 300)
# In letters. Short names are suggested first, but "caffeine" before the synonym "Caffein".
_SYNONYM_HANDICAP = 3


class Body(BaseModel):
    """A request whose text can be stored and sent back."""

    @field_validator("*", mode="before")
    @classmethod
    def _without_lone_surrogates(cls, value: Any) -> Any:
        return whole_characters(value) if isinstance(value, str) else value


class Structure(Body):
    """A SMILES, InChI or molfile; or a name, a ChEBI id, an InChIKey or lipid shorthand."""

    structure: Annotated[str, Field(examples=["CCOc1ccc2nc(sc2c1)S(N)(=O)=O", "caffeine"])]
    method: Method = "default"

    def record(self) -> Record:
        """A molfile's first lines may be blank, and must stay."""
        text = self.structure if "M  END" in self.structure else self.structure.strip()
        if "\n" in text and "M  END" not in text:
            raise MolkindError("This is more than one line. For several molecules, use a batch.")
        first, *more = text_records(text)
        if more:
            raise MolkindError(
                f"This is an SDF of {len(more) + 1:,} records. For several molecules, use a batch."
            )
        return first


class Question(Structure):
    """A structure, and a class's id or name."""

    class_id: Annotated[str, Field(max_length=500, examples=["sulfonamide"])]

    def explained(self, service: Service) -> Explanation:
        """The answer. Raises if the structure or the class is not understood."""
        options = service.options(self.method)
        _, answer = next(service.pool.explain([self.record()], self.class_id, options))
        if isinstance(answer, Result):
            raise MolkindError(answer.error or "There is no structure.")
        return answer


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


@router.get("/names")
def names(start: Annotated[str, Query(max_length=200)]) -> list[dict[str, str]]:
    """Up to ten names or synonyms that begin so, as `text`, with their entries' `id` and `name`."""
    found = Index.current().suggestions(start)
    found.sort(key=lambda one: len(one.text) + _SYNONYM_HANDICAP * (one.text != one.name))
    return [one._asdict() for one in found]


@router.post("/classify")
def classify(query: Structure, service: Shared) -> DrawnResult:
    """Say what kind of molecule this is.

    A bad structure or name gives the status "error", with any `candidates` that it may mean.
    """
    result = next(service.pool.classify([query.record()], service.options(query.method)))
    return DrawnResult(result, drawings(service, [result.smiles], _SIZE)[0])


@router.post("/explain")
def explain(query: Question, service: Shared) -> DrawnExplanation:
    """Say why a molecule is in a class, or why not."""
    why = query.explained(service)
    return DrawnExplanation(why, drawings(service, [why.smiles], _SIZE, why.atoms)[0])


@router.post("/atc")
def drug_codes(query: Structure, service: Shared) -> prediction.Prediction:
    """Rank ATC codes of levels 1 and 2."""
    return next(prediction.predict([query.record()], service.pool))
