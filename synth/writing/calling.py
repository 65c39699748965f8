"""Makes a run's calls: recorded, within the budget, retried, and never paid for twice."""

import time
from collections.abc import Iterable
from threading import Event, Lock

from molkind.base.errors import MolkindError
from molkind.synth.ledger.journal import Journal
from molkind.synth.writing.budget import Budget, Spend
from molkind.synth.writing.model import Model, ModelError, Reply, Request, TryAgain

# A model that has never answered is more likely misnamed than busy.
_TRIES, _FIRST_TRIES = 12, 6
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS, _LONGEST_ASKED_SECONDS = 0.5, 120, 3_600


class Stopped(MolkindError):
    """The run is ending, so no new call is made."""


class Caller:
    """Several threads may ask at once."""

    def __init__(self, journal: Journal, run_id: int, models: Iterable[Model], limit: Spend):
        self.stopping = Event()
        self._journal = journal
        self._run_id = run_id
        self._models = {model.profile.name: model for model in models}
        self._budget = Budget(limit, journal.spent(run_id))
        self._answered: set[str] = set()
        self._alone = Lock()
        self._quiet_until = dict.fromkeys(self._models, 0.0)

    def ask(self, request: Request) -> Reply:
        """The recorded reply, or else the model's.

        A model's first call goes alone, so that a wrong key costs one request.
        """
        if recorded := self._journal.reply(self._run_id, request):
            return recorded
        if request.model not in self._answered:
            with self._alone:
                if request.model not in self._answered:
                    return self._persist(request, _FIRST_TRIES)
        return self._persist(request, _TRIES)

    def _persist(self, request: Request, tries: int) -> Reply:
        try:
            for number in range(tries):
                try:
                    return self._try(request)
                except TryAgain as error:
                    fault = error
                    self._back_off(request.model, error.wait_seconds, number)
            raise ModelError(f"no reply in {tries} tries. {fault}")
        except ModelError:
            self.stopping.set()
            raise

    def _back_off(self, model: str, asked_seconds: float | None, number: int) -> None:
        """Every thread waits, as a busy provider is busy for all."""
        if asked_seconds is None:
            asked_seconds = min(_FIRST_WAIT_SECONDS * 2**number, _LONGEST_WAIT_SECONDS)
        elif asked_seconds > _LONGEST_ASKED_SECONDS:
            raise ModelError(f"{model} asks to be left alone for {asked_seconds:,.0f} seconds")
        self._quiet_until[model] = max(self._quiet_until[model], time.monotonic() + asked_seconds)

    def _try(self, request: Request) -> Reply:
        model = self._models[request.model]
        bounds, price = (request.most_input_tokens, request.reply_tokens), model.profile.price
        most = Spend(price.of(*bounds) if price else 0.0, sum(bounds), 1)
        self._budget.reserve(most)
        used = Spend()
        try:
            self._wait_for(request.model)
            call_id = self._journal.open_call(self._run_id, request, most)
            used = most
            try:
                reply = model.complete(request)
            except (TryAgain, ModelError) as error:
                if not (isinstance(error, TryAgain) and error.billed):
                    self._journal.drop_call(call_id)
                    used = Spend()
                raise
            self._journal.close_call(call_id, reply)
            used = Spend(reply.cost, reply.tokens, reply.tokens > 0)
        finally:
            self._budget.settle(most, used)
        self._answered.add(request.model)
        return reply

    def _wait_for(self, model: str) -> None:
        while not self.stopping.wait(max(self._quiet_until[model] - time.monotonic(), 0)):
            if time.monotonic() >= self._quiet_until[model]:
                return
        raise Stopped("the run was stopped")
