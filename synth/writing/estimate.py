"""What a run is likely to use, worked out from its prompts without a call."""

from collections.abc import Sequence
from statistics import mean

from molkind.prompts.rendering import render
from molkind.synth.ledger.journal import Task
from molkind.synth.workspace import Workspace
from molkind.synth.writing.briefing import Briefing, fitted
from molkind.synth.writing.budget import Spend
from molkind.synth.writing.model import Profile, likely_tokens
from molkind.synth.writing.search import Settings, reply_room

_SAMPLED_CLASSES = 10
# Assumed sizes in tokens. A model that reasons writes several times as much.
REPLY_TOKENS, _FEEDBACK_TOKENS, _QUESTION_TOKENS = 1_000, 1_200, 600


def estimate(
    workspace: Workspace, tasks: Sequence[Task], settings: Settings
) -> tuple[Spend, Spend]:
    """If every first draft passes, and if every attempt is made and reviewed."""
    if not (tasks and settings.models):
        return Spend(), Spend()
    catalogue = workspace.catalogue(provisional=False)
    sampled = tasks[:: -(-len(tasks) // _SAMPLED_CLASSES)]
    briefings = [Briefing(workspace, catalogue, task.class_id) for task in sampled]
    sizes = {model: _prompt_tokens(model, briefings) for model in settings.models}
    first, reviewer = settings.models[0], settings.models[-1]
    review_tokens = likely_tokens(render("review_instructions")) + _QUESTION_TOKENS
    least = _calls(len(tasks), first, sizes[first])
    least += _calls(len(tasks), reviewer, review_tokens)
    most, count = Spend(), len(tasks) * settings.attempts
    for model in settings.models:
        most += _calls(count, model, sizes[model] + _FEEDBACK_TOKENS)
        most += _calls(count, reviewer, review_tokens)
    return least, most


def _prompt_tokens(model: Profile, briefings: Sequence[Briefing]) -> int:
    room = model.context_tokens - reply_room(model, model.context_tokens)
    return round(mean(likely_tokens(*fitted(one.prompts(), room)) for one in briefings))


def _calls(count: int, model: Profile, prompt_tokens: int) -> Spend:
    cost = model.price.of(prompt_tokens, REPLY_TOKENS) if model.price else 0.0
    return Spend(count * cost, count * (prompt_tokens + REPLY_TOKENS), count)
