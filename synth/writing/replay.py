"""Runs a recorded run again, with its recorded replies in place of the models."""

import math
from dataclasses import dataclass, replace

from molkind.base.errors import MolkindError
from molkind.synth.ledger.journal import Journal, Run
from molkind.synth.workspace import Workspace
from molkind.synth.writing.budget import Spend
from molkind.synth.writing.model import Profile, Reply, Request
from molkind.synth.writing.planning import plan
from molkind.synth.writing.running import carry_out
from molkind.synth.writing.search import REVIEW, Settings


@dataclass
class Recorded:
    """A `Model` that costs nothing, and refuses a call that was never made."""

    profile: Profile
    journal: Journal
    run_id: int

    def complete(self, request: Request) -> Reply:
        """A review's answers go by number, so they hold only for the very same questions."""
        found = self.journal.reply(self.run_id, request, same_prompt=REVIEW in request.label)
        return replace(found, tokens=0, cost=0.0) if found else Reply("", "refused")


def replay(workspace: Workspace, journal: Journal, recorded: Journal, original: Run) -> Run:
    """Score the original's programs again in this workspace, as a new run."""
    settings = Settings.from_json(original.settings)
    class_ids = [task.class_id for task in original.tasks]
    if unknown := [term for term in class_ids if term not in workspace.ontology]:
        raise MolkindError(f"run {original.id} wrote {unknown[0]}, which this ontology lacks")
    models = [Recorded(profile, recorded, original.id) for profile in settings.models]
    run = journal.begin(f"replay of {original.key}", plan(workspace, class_ids))
    carry_out(workspace, journal, run, settings, models, limit=Spend(math.inf, math.inf, math.inf))
    return journal.run(run.id)
