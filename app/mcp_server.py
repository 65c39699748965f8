"""The MCP server: classifying, and the steps of the loop for a coding assistant."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from functools import wraps
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from molkind.base.errors import MolkindError
from molkind.batch.records import Record
from molkind.batch.workers.pool import Pool
from molkind.ensemble.options import Method, Options
from molkind.ensemble.result import Result
from molkind.programs.registry import MANIFEST
from molkind.prompts.rendering import render
from molkind.synth.judging.acceptance import accept_waiting
from molkind.synth.judging.reviewing import review
from molkind.synth.judging.submission import Author, Draft, submit_all
from molkind.synth.ledger.attempts import Attempt
from molkind.synth.workspace import Workspace
from molkind.synth.writing import prompting
from molkind.synth.writing.briefing import Briefing

MAX_STRUCTURES, MAX_CLASSES = 1_000, 100
Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class Classifying:
    """Structures are only ever parsed: no text is taken for a file's name."""

    def __init__(self, registry: Path | None) -> None:
        self._registry = registry
        self._changed_at: int | None = None
        self._pool = Pool()

    def classify(
        self, structures: list[str], method: Method = "default", ancestors: bool = False
    ) -> list[dict[str, Any]]:
        """Say what kind of molecule each structure is, in ChEBI's classes, and why.

        A structure is a SMILES, an InChI, a molfile, a compound's name, a ChEBI id, an InChIKey or
        lipid shorthand. Gives one result for each, in order. Lead with its `kind` and its few
        `telling` classes; `levels` are three ever narrower groups. `classes` has their reasons and
        the other most specific classes or, with `ancestors`, all. `atoms` index into `smiles`.
        """
        _within(structures, MAX_STRUCTURES, "structures")
        options = self._options(method)
        results = self._pool.classify(map(Record.of_text, structures), options)
        return [_answer(result, ancestors=ancestors) for result in results]

    def explain(self, structure: str, chemical_class: str) -> dict[str, Any]:
        """Say why a molecule, given as for classify, is in a class (by id or name), or is not."""
        options = self._options("default")
        _, answer = next(self._pool.explain([Record.of_text(structure)], chemical_class, options))
        if isinstance(answer, Result):
            raise MolkindError(answer.error or "there is no structure")
        return asdict(answer)

    def close(self) -> None:
        """End the worker."""
        self._pool.close()

    def _options(self, method: Method) -> Options:
        """A worker keeps the registry that it first read, so a change needs a new worker."""
        if not (self._registry and (manifest := self._registry / MANIFEST).exists()):
            return Options(method=method)
        if (changed_at := manifest.stat().st_mtime_ns) != self._changed_at:
            self._pool.close()
            self._pool, self._changed_at = Pool(), changed_at
        return Options(method=method, registry=self._registry.resolve())


class Authoring:
    """The steps of `molkind synth`, on one working registry."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def synth_prompt(self, classes: list[str], instructions: bool = True) -> str:
        """Get the task of writing a program for each class, by id or name.

        The `instructions` are needed only once. For more of the toolkit, call synth_reference.
        """
        _within(classes, MAX_CLASSES, "classes")
        workspace, catalogue = self._workspace, self._workspace.catalogue()
        class_ids = [workspace.ontology.resolve(text) for text in classes]
        tasks = [Briefing(workspace, catalogue, class_id).text() for class_id in class_ids]
        return "\n\n".join([prompting.instructions(), *tasks] if instructions else tasks)

    def synth_reference(self, names: list[str]) -> str:
        """Get the reference of these modules or names of the toolkit."""
        return prompting.reference_of(names)

    def synth_submit(
        self, programs: list[str], author: str, dispute: bool = False
    ) -> list[dict[str, str]]:
        """Score the sources of programs or series in the sandbox, parents first.

        `author` is the model's name.
        A status of "review" means that the program met the scores. With `dispute`, missed members
        and contested cases go to a reviewer.
        """
        _within(programs, MAX_CLASSES, "programs")
        workspace = self._workspace
        made: list[list[Attempt]] = []
        for draft in map(Draft, programs):
            catalogue = workspace.catalogue()
            made += submit_all(workspace, catalogue, [draft], Author(author), dispute=dispute)
        accept_waiting(workspace)
        return [self._standing(attempt) for attempts in made for attempt in attempts]

    def synth_review(self, reviewer: str, limit: int = 10) -> str:
        """Get open reviews. Call this only from a fresh context that has not seen the programs."""
        attempts = list(islice(review.claim_reviews(self._workspace, reviewer), max(limit, 0)))
        if not attempts:
            return "No review is open for this reviewer."
        prompts = [review.review_prompt(self._workspace, attempt) for attempt in attempts]
        return "\n\n".join([render("review_instructions"), *prompts])

    def synth_answer(self, reviewer: str, answers: str) -> list[dict[str, str]]:
        """Hand in a reviewer's answers, one line for each review that synth_review gave."""
        outcomes = review.take_answers(self._workspace, answers, reviewer)
        accept_waiting(self._workspace)
        # The feedback holds the program's verdicts, which a reviewer must not see.
        return [
            {"error": str(one)}
            if isinstance(one, MolkindError)
            else {"id": one.class_id, "status": self._standing(one)["status"]}
            for one in outcomes
        ]

    def synth_status(self, classes: list[str]) -> list[dict[str, str]]:
        """For the author: how each class's last attempt stands, and why a review rejected it."""
        _within(classes, MAX_CLASSES, "classes")
        class_ids = map(self._workspace.ontology.resolve, classes)
        histories = map(self._workspace.ledger.history, class_ids)
        return [self._standing(history[-1]) for history in histories if history]

    def _standing(self, attempt: Attempt) -> dict[str, str]:
        now = self._workspace.ledger.attempt(attempt.id)
        return {"id": now.class_id, "status": now.status, "feedback": now.feedback}


@contextmanager
def open_server(
    registry: Path | None = None, open_workspace: Callable[[], Workspace] | None = None
) -> Iterator[MCPServer[Any]]:
    """The server. It has the authoring tools if it is given a workspace."""
    server: MCPServer[Any] = MCPServer("molkind", version=version("molkind"), log_level="WARNING")
    with ExitStack() as exits:
        # The SDK calls tools from many threads, and a ledger and a sandbox belong to one.
        thread = exits.enter_context(ThreadPoolExecutor(1))
        classifying = Classifying(registry)
        exits.callback(classifying.close)
        tools: list[Callable[..., Any]] = [classifying.classify, classifying.explain]
        for tool in tools:
            server.tool(annotations=ToolAnnotations(read_only_hint=True))(_in(thread, tool))
        if open_workspace:
            workspace = thread.submit(open_workspace).result()
            exits.callback(lambda: thread.submit(workspace.__exit__).result())
            steps = Authoring(workspace)
            tools = [
                steps.synth_prompt,
                steps.synth_reference,
                steps.synth_submit,
                steps.synth_status,
            ]
            tools += [steps.synth_review, steps.synth_answer]
            for tool in tools:
                server.tool()(_in(thread, tool))
        yield server


def _answer(result: Result, *, ancestors: bool) -> dict[str, Any]:
    """The result, with what an assistant should say first at its head."""
    shown = [one for one in result.classes if ancestors or one.telling or one.direct]
    fields = asdict(replace(result, classes=shown))
    telling = [one.name for one in result.telling]
    return {"kind": fields["kind"], "telling": telling, "levels": fields["levels"], **fields}


def _in(thread: ThreadPoolExecutor, tool: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    @wraps(tool)
    def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> Value:
        try:
            return thread.submit(tool, *arguments, **named).result()
        except MolkindError as error:
            raise ToolError(str(error)) from error

    return call


def _within(items: list[str], limit: int, noun: str) -> None:
    if len(items) > limit:
        raise MolkindError(f"one call takes at most {limit:,} {noun}")
