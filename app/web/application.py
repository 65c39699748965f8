"""Puts the app together, with the routes that browse the registry."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

from molkind.base.errors import MolkindError
from molkind.batch.reading.errors import ReadingError
from molkind.ensemble.result import CoveredClass
from molkind.programs.registry import Record
from molkind.web import file_routes, molecule_routes
from molkind.web.batches import QueueFull
from molkind.web.guards import LOOPBACK_NAMES, Guards
from molkind.web.service import Service, Shared

registry_router = APIRouter(prefix="/api", tags=["registry"])


@dataclass
class ClassDetails:
    """A class, and its program's manifest record and source if it has one."""

    about: CoveredClass
    record: Record | None
    source: str | None


@registry_router.get("/classes")
def classes(service: Shared) -> list[CoveredClass]:
    """Every class that an answer can hold."""
    return list(service.classes.values())


@registry_router.get("/classes/{class_id}")
def details(class_id: str, service: Shared) -> ClassDetails:
    """One class's program, scores and provenance."""
    if class_id not in service.classes:
        raise HTTPException(404, f"No covered class has the id {class_id}.")
    record = service.programs.records.get(class_id)
    source = service.programs.program(class_id).source if record else None
    return ClassDetails(service.classes[class_id], record, source)


def create_app(service: Service, hosts: Collection[str] = LOOPBACK_NAMES) -> FastAPI:
    """The app. It closes the service when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        service.close()

    app: FastAPI = FastAPIOffline(
        title="molkind", version=version("molkind"), redoc_url=None, lifespan=lifespan
    )
    app.state.service = service
    app.add_middleware(Guards, hosts=hosts)

    @app.exception_handler(MolkindError)
    def say_why(request: Request, error: MolkindError) -> JSONResponse:
        body: dict[str, object] = {"detail": str(error)}
        if isinstance(error, ReadingError) and error.setting:
            body |= {"setting": error.setting, "choices": error.choices}
        return JSONResponse(body, 429 if isinstance(error, QueueFull) else 422)

    @app.exception_handler(RequestValidationError)
    def say_what_is_invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        """FastAPI's own answer repeats the input, which JSON may be unable to hold."""
        faults = [{key: one[key] for key in ("type", "loc", "msg")} for one in error.errors()]
        return JSONResponse({"detail": faults}, 422)

    for router in (molecule_routes.router, file_routes.router, registry_router):
        app.include_router(router)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
