"""A run's prompts, fitted to a model's context."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from molkind.programs.toolkit import module_names
from molkind.prompts.rendering import render
from molkind.synth.drafting.drafter import draft
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.reviewing.review import review_prompt
from molkind.synth.ledger.attempts import Attempt
from molkind.synth.workspace import Workspace
from molkind.synth.writing import prompting
from molkind.synth.writing.model import likely_tokens

_ANCESTORS = 2
_CORE = "molkind.chem"
_FEEDBACK_LINES_PER_EXAMPLE = 5


class Prompt(NamedTuple):
    """`system` is shared by many calls, so that a provider can cache it."""

    system: str
    user: str


@dataclass
class Briefing:
    """What an author is told of one class."""

    workspace: Workspace
    catalogue: Catalogue
    class_id: str

    def text(
        self,
        *,
        examples: int = prompting.EXAMPLES,
        ancestors: bool = True,
        earlier: Attempt | None = None,
        refine: bool = False,
    ) -> str:
        """Asks for a first draft, for a fresh one after `earlier`, or to `refine` that attempt."""
        hint = None if earlier else self._hint
        task = prompting.task(
            self.workspace, self.catalogue, self.class_id, examples=examples, hint=hint
        )
        feedback = earlier.feedback.splitlines() if earlier else []
        return render(
            "request",
            task=task,
            ancestors=self._ancestor_sources if ancestors else [],
            source=earlier.source.rstrip() + "\n" if earlier and refine else "",
            feedback="\n".join(feedback[: examples * _FEEDBACK_LINES_PER_EXAMPLE]),
            may_dispute=ancestors,
        )

    def prompts(self, earlier: Attempt | None = None, *, refine: bool = False) -> Iterator[Prompt]:
        """The prompt in ever shorter forms: less of the toolkit, then fewer examples and rules."""
        whole = self.text(earlier=earlier, refine=refine)
        yield Prompt(_instructions(None), whole)
        # The modules that the class's relatives use are those that it is likeliest to need.
        used = set(re.findall(r"^from (\S+) import", whole, re.MULTILINE)) | {_CORE}
        yield Prompt(_instructions(tuple(name for name in module_names() if name in used)), whole)
        for examples, system in ((4, _instructions((_CORE,))), (2, render("brief_instructions"))):
            short = self.text(examples=examples, ancestors=False, earlier=earlier, refine=refine)
            yield Prompt(system, short)

    @cached_property
    def _hint(self) -> str | None:
        return draft(self.workspace.evidence, self.catalogue, self.class_id)

    @cached_property
    def _ancestor_sources(self) -> list[str]:
        ontology = self.workspace.ontology
        covered = ontology.ancestors(self.class_id) & self.catalogue.declarations.keys()
        nearest = sorted(ontology.most_specific(covered))
        nearest.sort(key=lambda term: -len(ontology.ancestors(term)))
        return [self.catalogue.source(term) for term in nearest[:_ANCESTORS]]


def review_prompts(workspace: Workspace, attempt: Attempt) -> Iterator[Prompt]:
    """The review's prompt, with the whole instructions and then with brief ones."""
    questions = review_prompt(workspace, attempt)
    for template in ("review_instructions", "brief_review_instructions"):
        yield Prompt(render(template), questions)


def fitted(prompts: Iterator[Prompt], tokens: int) -> Prompt:
    """The first that is likely to fit, or else the last."""
    for prompt in prompts:
        if likely_tokens(*prompt) <= tokens:
            break
    return prompt


@cache
def _instructions(modules: tuple[str, ...] | None) -> str:
    return prompting.instructions(modules)
