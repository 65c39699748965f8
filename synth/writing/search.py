"""The search for one class's program. It yields each call that it needs, and is sent the reply."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from molkind.synth.drafting.drafter import DRAFTER, draft
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.definitions import is_redefined
from molkind.synth.judging.reviewing.review import (
    judge_review,
    open_questions,
    review_id,
    take_answers,
)
from molkind.synth.judging.submission import Author, submit
from molkind.synth.ledger.attempts import Attempt
from molkind.synth.ledger.journal import Journal, Step, Task
from molkind.synth.workspace import Workspace
from molkind.synth.writing.briefing import Briefing, Prompt, fitted, review_prompts
from molkind.synth.writing.choosing import Move, next_move
from molkind.synth.writing.model import Price, Profile, Reply, Request
from molkind.synth.writing.replies import (
    answer_lines,
    asks_for_more,
    decline_in,
    disputes,
    program_in,
)

Result = TypeVar("Result")
Asking = Generator[Request, Reply, Result]

REVIEW = "review"
# After an empty, cut-off or unreadable reply, or one that asks for more of the reference, the model
# is asked again, up to so many replies in all.
_REPLIES = 3
# A "?" and a dispute each take a further reviewer: a fresh call.
_REVIEWERS = 3
_REPLY_TOKENS, _SMALLEST_CONTEXT = 8_192, 1_024


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`models` write in turn, each with so many `attempts`, and the last reviews.

    With none, the drafter writes.
    """

    models: tuple[Profile, ...] = ()
    attempts: int = 6
    drafts: int = 2

    @staticmethod
    def from_json(entry: Mapping[str, Any]) -> "Settings":
        """Read what the journal kept."""
        models = [
            Profile(**one | {"price": one["price"] and Price(*one["price"])})
            for one in entry.get("models", ())
        ]
        return Settings(**{**entry, "models": tuple(models)})

    @property
    def priced(self) -> bool:
        """Whether every model's price is known."""
        return all(model.price for model in self.models)


def reply_room(model: Profile, context_tokens: int) -> int:
    """How much of a context is first kept for the reply."""
    return min(_REPLY_TOKENS, model.longest_reply_tokens, context_tokens // 4)


@dataclass
class Search:
    """All of its state is in the ledger, so a new `Search` goes on where one was killed."""

    workspace: Workspace
    catalogue: Catalogue
    journal: Journal
    run_id: int
    task: Task
    settings: Settings

    def __post_init__(self) -> None:
        self._class_id = self.task.class_id
        self._ledger = self.workspace.ledger
        self._briefing = Briefing(self.workspace, self.catalogue, self._class_id)

    def steps(self) -> Asking[None]:
        """Judge the last attempt, choose the next step, and write it, until one passes."""
        while True:
            steps = self.journal.steps(self.run_id, self._class_id)
            if steps:
                judged = yield from self._judge(steps[-1])
                if judged.status not in ("failed", "rejected"):
                    return
            tried = [(step, self._ledger.attempt(step.attempt)) for step in steps]
            move = next_move(
                tried,
                tiers=len(self.settings.models),
                attempts=self.settings.attempts,
                drafts=self.settings.drafts,
            )
            if move:
                attempt = yield from self._write(move, [attempt for _, attempt in tried])
            elif steps or not (drafted := self._draft()):
                return
            else:
                move, attempt = Move(0, None), drafted
            step = Step(len(steps) + 1, *move, attempt.id)
            self.journal.add_step(self.run_id, self._class_id, step)

    def _draft(self) -> Attempt | None:
        source = draft(self.workspace.evidence, self.catalogue, self._class_id)
        return self._submit(source, Author(DRAFTER, "drafter")) if source else None

    def _write(self, move: Move, tried: list[Attempt]) -> Asking[Attempt]:
        model = self.settings.models[move.tier]
        latest = tried[-1] if tried else None
        earlier = tried[move.parent - 1] if move.parent else latest
        more: list[str] = []

        def without_program(feedback: str) -> Attempt:
            return self._ledger.add(Attempt(self._class_id, model.name, "failed", "", feedback))

        def read(reply: Reply) -> Attempt | None:
            code, wanted = (
                program_in(reply.text, cut=reply.finish == "cut"),
                asks_for_more(reply.text),
            )
            # What was asked for last comes first, as room is short.
            more[:0] = wanted
            declined = "" if reply.finish == "cut" else decline_in(reply.text)
            if not code or ((wanted or declined) and self._class_id not in code):
                return without_program(declined) if declined else None
            source, author = self._briefing.whole(code), Author(model.name, "run")
            return self._submit(source, author, dispute=disputes(reply.text))

        attempt, fault = yield from self._ask(
            model,
            f"{len(tried) + 1} program",
            lambda: self._briefing.prompts(
                earlier, refine=bool(move.parent), latest=latest, more=more
            ),
            read,
        )
        return attempt or without_program(f"Problem: {fault}")

    def _submit(self, source: str, author: Author, *, dispute: bool = False) -> Attempt:
        return submit(
            self.workspace, self.catalogue, source, author, class_id=self._class_id, dispute=dispute
        )

    def _judge(self, step: Step) -> Asking[Attempt]:
        """Take a scored attempt through its review. Safe to repeat."""
        attempt = self._ledger.attempt(step.attempt)
        if attempt.status == "waiting" and self._changes_nothing(attempt):
            return self._ledger.update(attempt, "superseded")
        for turn in range(_REVIEWERS if self.settings.models else 0):
            if attempt.status == "review":
                if not (answered := (yield from self._review(attempt, step, turn))):
                    break
                attempt = answered
        return attempt

    def _review(self, attempt: Attempt, step: Step, turn: int) -> Asking[Attempt | None]:
        """One reviewer's turn. With no usable answer, the review stays open for `synth review`."""
        model, nth = self.settings.models[-1], f" {turn + 1}" if turn else ""
        reviewer = f"{model.name} (review{nth} in run {self.run_id}, step {step.number})"
        if not open_questions(self.workspace, attempt, reviewer):
            return judge_review(self.workspace, attempt)
        if not self._ledger.claim(attempt, reviewer):
            return None

        def read(reply: Reply) -> Attempt | None:
            for line in answer_lines(reply.text, review_id(attempt)):
                if isinstance(taken := take_answers(self.workspace, line, reviewer)[0], Attempt):
                    return taken
            return None

        try:
            judged, _ = yield from self._ask(
                model,
                f"{step.number} {REVIEW}{nth}",
                lambda: review_prompts(self.workspace, attempt),
                read,
            )
        finally:
            self._ledger.release(attempt, reviewer)
        return judged

    def _changes_nothing(self, attempt: Attempt) -> bool:
        """Whether it behaves as the program in force does, which is up to date."""
        old, new = self.task.before, attempt.record
        if not (old and new) or attempt.questions or is_redefined(self.workspace.ontology, old):
            return False
        kept = ("class_id", "name", "exact", "scope")
        alike = all(getattr(old.declaration, key) == getattr(new.declaration, key) for key in kept)
        return alike and old.scores == new.scores

    def _ask(
        self,
        model: Profile,
        purpose: str,
        prompts: Callable[[], Iterator[Prompt]],
        read: Callable[[Reply], Attempt | None],
    ) -> Asking[tuple[Attempt | None, str]]:
        """What `read` makes of the first usable reply, or else why there was none."""
        context, calls, replies, cuts = model.context_tokens, 0, 0, 0
        fault = "the prompt does not fit the model's context"
        while replies < _REPLIES and context >= _SMALLEST_CONTEXT:
            room = min(reply_room(model, context) << cuts, model.longest_reply_tokens, context // 2)
            system, user = fitted(prompts(), context - room)
            calls += 1
            reply = yield Request(
                class_id=self._class_id,
                label=f"{purpose} {calls}",
                model=model.name,
                system=system,
                user=user,
                reply_tokens=room,
            )
            if reply.finish == "overflow":
                context //= 2
                continue
            if reply.finish == "refused":
                return None, "the model gave no answer"
            if found := read(reply):
                return found, ""
            replies += 1
            cuts += reply.finish == "cut"
            fault = "the reply was cut off" if reply.finish == "cut" else "the reply had no program"
        return None, fault
