"""Puts the app together."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

from molkind.base.errors import MolkindError
from molkind.batch.reading.errors import ReadingError
from molkind.web import (
    batch_routes,
    editor,
    feedback_routes,
    molecule_routes,
    paper_routes,
    registry_routes,
)
from molkind.web.batches import QueueFull
from molkind.web.guards import LOOPBACK_NAMES, Guards
from molkind.web.service import Service

_ROUTES = (molecule_routes, feedback_routes, batch_routes, paper_routes, registry_routes)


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

    @app.get("/openchemlib.js", include_in_schema=False)
    def structure_editor() -> FileResponse:
        if not editor.script_path().is_file():
            raise HTTPException(404, "The structure editor has not been fetched.")
        return FileResponse(editor.script_path(), media_type="text/javascript")

    for routes in _ROUTES:
        app.include_router(routes.router)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
