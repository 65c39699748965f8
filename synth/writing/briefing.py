"""What an author is told of one class, fitted to a number of tokens."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from molkind.programs.cases import ruling
from molkind.programs.program import ProgramError
from molkind.prompts.reference import heading
from molkind.prompts.rendering import render
from molkind.synth.drafting.drafter import draft
from molkind.synth.drafting.relatives import relatives
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Specimen
from molkind.synth.judging.reviewing.probes import fingerprints
from molkind.synth.judging.reviewing.review import review_prompt
from molkind.synth.judging.series_text import text_of
from molkind.synth.ledger.attempts import Attempt
from molkind.synth.workspace import Workspace
from molkind.synth.writing import prompting
from molkind.synth.writing.model import likely_tokens
from molkind.synth.writing.prompting import Name

EXAMPLES = 8
# For the instructions and the task together, by an estimate that may be a few percent short.
PROMPT_TOKENS = 7_500
_SHORTER_TASKS = (1_800, 900, 450)
_FILES, _ROWS, _CASES = 3, 5, 8
# What the headings of the lists take.
_HEADING_TOKENS = 120
# A kind of part in the template, and its text.
Part = tuple[str, str] | Name


class Prompt(NamedTuple):
    """`system` is shared by many calls, so that a provider can cache it."""

    system: str
    user: str


@dataclass
class Briefing:
    """All its molecules are from the training part, or edited. `hints` are others' programs."""

    workspace: Workspace
    catalogue: Catalogue
    class_id: str
    examples: int = EXAMPLES
    hints: bool = True

    def text(
        self,
        earlier: Attempt | None = None,
        *,
        refine: bool = False,
        latest: Attempt | None = None,
        more: Sequence[str] = (),
        tokens: int | None = None,
    ) -> str:
        """Asks for a first draft, for a fresh one after `earlier`, or to `refine` that attempt.

        If the `latest` attempt is not the one to refine, a little of its feedback is added.
        `more` are toolkit modules and names that the author has asked to see.
        """
        room = tokens or PROMPT_TOKENS - likely_tokens(prompting.instructions())
        source = self._as_written(earlier.source) if earlier and refine else ""
        feedback = _within(earlier.feedback if earlier else "", room // 3)
        since = _within(latest.feedback, room // 10) if latest and latest != earlier else ""
        shown: dict[Part, None] = {}
        room -= _size(self._render(shown, source, feedback, since)) + _HEADING_TOKENS
        for part in self._parts(earlier, prompting.asked_for(more) + prompting.imported_by(source)):
            size = _size(part.text if isinstance(part, Name) else part[1])
            if isinstance(part, Name) and all(part.module != one[0] for one in shown):
                size += _size(heading(part.module))
            if part not in shown and size <= room:
                shown[part], room = None, room - size
        return self._render(shown, source, feedback, since)

    def prompts(
        self,
        earlier: Attempt | None = None,
        *,
        refine: bool = False,
        latest: Attempt | None = None,
        more: Sequence[str] = (),
    ) -> Iterator[Prompt]:
        """The prompt in ever shorter forms, for ever smaller contexts."""
        for tokens in (None, _SHORTER_TASKS[0]):
            task = self.text(earlier, refine=refine, latest=latest, more=more, tokens=tokens)
            yield Prompt(prompting.instructions(), task)
        bare = Briefing(self.workspace, self.catalogue, self.class_id, hints=False)
        for tokens in _SHORTER_TASKS:
            task = bare.text(earlier, refine=refine, latest=latest, tokens=tokens)
            yield Prompt(render("brief_instructions"), task)

    def whole(self, code: str) -> str:
        """The code as it is or, if it is only a row, the series that it is for with that row."""
        series = {
            number: text for number, text in enumerate(map(text_of, self._files), 1) if text.rows
        }
        if "@series" in code or not series:
            return code
        try:
            row = text_of(code).row(self.class_id)
        except (ProgramError, KeyError):
            return code
        named = [int(number) for number in re.findall(r"# *series (\d)", code, re.IGNORECASE)]
        return series[next((n for n in named if n in series), min(series))].with_row(
            self.class_id, row
        )

    def _parts(self, earlier: Attempt | None, needed: list[Name]) -> Iterator[Part]:
        """All that could be shown, the most useful first."""
        members, near_misses = self._labelled
        cases, files = self._cases(earlier), self._shown_files
        yield from members[:3]
        yield from needed
        yield from cases[:6]
        yield from files[:1]
        used = [prompting.imported_by(source) for source in self._files]
        yield from used[0] if used else ()
        yield from [("hint", self._hint)] if self._hint and not earlier else []
        yield from members[3:5] + near_misses[:2] + cases[6:]
        for file, names in zip(files[1:], used[1:], strict=True):
            yield file
            yield from names
        yield from members[5:] + near_misses[2:]
        if self.hints:
            yield from prompting.speaking_of(self.workspace.ontology.names[self.class_id])
        yield from prompting.in_modules(one.module for names in (needed, *used) for one in names)

    def _render(self, shown: dict[Part, None], source: str, feedback: str, since: str) -> str:
        ontology, declarations = self.workspace.ontology, self.catalogue.declarations
        parts = defaultdict(list)
        for kind, text in (part for part in shown if not isinstance(part, Name)):
            parts[kind].append(text)
        covered = ontology.ancestors(self.class_id) & declarations.keys()
        exact = {term for term in covered if declarations[term].exact}
        nearest = ontology.most_specific(covered) | ontology.most_specific(exact)
        return render(
            "task",
            subject=self.workspace.evidence.subject(self.class_id),
            ancestors=[declarations[term] for term in sorted(nearest)],
            member_count=len(self.workspace.evidence.filed(self.class_id)),
            parts=parts,
            reference=prompting.by_module(part for part in shown if isinstance(part, Name)),
            source=source,
            feedback=feedback,
            since=since,
        )

    def _as_written(self, source: str) -> str:
        """Of a series that was there before, only this class's row."""
        try:
            text = text_of(source)
        except ProgramError:
            return source.rstrip()
        for number, other in enumerate(map(text_of, self._files), 1):
            if self.class_id in text.rows and other.rows and other.frame == text.frame:
                return f"# series {number}\n{text.row(self.class_id)}"
        return text.abridged([self.class_id]).rstrip()

    def _cases(self, earlier: Attempt | None) -> list[Part]:
        """Members and non-members in turn, the hardest first.

        Those are the ones that a program has got wrong, and then members that are unlike the filed
        ones, and non-members that are like them.
        """
        evidence, rows = self.workspace.evidence, self.workspace.ontology.rows
        asked = [q for one in self.workspace.ledger.history(self.class_id) for q in one.questions]
        filed, sides = evidence.filed(self.class_id), []
        for member in (True, False):
            wrong = {question.molecule for question in asked if question.verdict != member}
            found = {
                key: (
                    specimen,
                    next(
                        (
                            answer.note
                            for answer in given
                            if answer.note and answer.member == member
                        ),
                        "",
                    ),
                )
                for key, given in self.workspace.answers(self.class_id).items()
                if ruling(given) == member and (key not in rows or evidence.training[rows[key]])
                if (specimen := evidence.specimen(key))
                if not (earlier and f"{specimen.smiles} " in earlier.feedback)
            }
            likeness = dict.fromkeys(found, 0.0)
            if found and len(filed):
                prints = fingerprints([specimen for specimen, _ in found.values()])
                likeness = dict(zip(found, evidence.closeness(prints, filed), strict=True))
            order = sorted(
                (key not in wrong, likeness[key] * (1 if member else -1), key) for key in found
            )
            kind = "yes" if member else "no"
            sides.append([(kind, _line(*found[key])) for *_, key in order[:_CASES]])
        return [part for pair in zip_longest(*sides) for part in pair if part]

    @cached_property
    def _labelled(self) -> tuple[list[Part], list[Part]]:
        evidence = self.workspace.evidence
        members = evidence.shown(evidence.required(self.class_id)[0])
        siblings = evidence.shown(evidence.siblings(self.class_id))
        near = evidence.nearest(siblings, self.examples // 2, members)
        return (
            [
                ("member", _line(evidence.at(row)))
                for row in evidence.diverse(members, self.examples)
            ],
            [("near_miss", _line(evidence.at(row))) for row in near],
        )

    @cached_property
    def _files(self) -> dict[str, list[str]]:
        """The relatives' sources, each with its classes that are most like this one."""
        files = defaultdict(list)
        if self.hints:
            alike = relatives(self.workspace.ontology, self.catalogue, self.class_id)
            own = self.catalogue.declarations.get(self.class_id)
            is_row = own and own.series and self.catalogue.can_run(self.class_id)
            for term in [self.class_id, *alike] if is_row else alike:
                files[self.catalogue.source(term)].append(term)
        return dict(list(files.items())[:_FILES])

    @cached_property
    def _shown_files(self) -> list[Part]:
        parts: list[Part] = []
        for number, (source, terms) in enumerate(self._files.items(), 1):
            text, title = text_of(source), "A related program:"
            if text.rows:
                title = f"A series, in part. For a row of it, begin with `# series {number}`:"
                source = text.abridged(list(dict.fromkeys([*terms, *text.rows]))[:_ROWS])
            parts.append(("relative", f"{title}\n```python\n{source}```"))
        return parts

    @cached_property
    def _hint(self) -> str:
        drafted = self.hints and draft(self.workspace.evidence, self.catalogue, self.class_id)
        return self._as_written(drafted) if drafted else ""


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


def _line(specimen: Specimen, note: str = "") -> str:
    return f"{specimen.smiles}  {specimen.name}{f'  ({note})' if note else ''}".rstrip()


def _size(text: str) -> int:
    return likely_tokens(text) - likely_tokens("") + 2


def _within(text: str, tokens: int) -> str:
    """As many of the first lines as fit."""
    lines = []
    for line in text.splitlines():
        if (tokens := tokens - _size(line)) < 0:
            break
        lines.append(line)
    return "\n".join(lines)
