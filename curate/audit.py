"""What an ontology's curators should look at: is_a links to cut or add, by the exact programs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from molkind.base.pages import template
from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine, molecule_or_result
from molkind.chem.molecule import Molecule
from molkind.curate.survey import Survey, progress
from molkind.ensemble.depiction import svg
from molkind.ensemble.result import Explanation
from molkind.programs.cases import read_cases
from molkind.programs.registry import SHIPPED

Kind = Literal["rejected", "disjoint", "missing"]
HEADINGS: dict[Kind, str] = {
    "rejected": "Filed members that the definition rejects",
    "disjoint": "Members of disjoint classes",
    "missing": "Missing is_a links",
}
_DRAWN = 200
# A class's own link is to blame if it has this many members, and this share of them is at fault.
_FEWEST_AT_FAULT, _SHARE_AT_FAULT = 3, 0.8
# A link between two classes is proposed if this many molecules fit the one, and all the other.
_FEWEST_TO_LINK = 10

_Link = tuple[str, str]


class Finding(NamedTuple):
    """One link to cut or add, from child to parent, shown by one of the `entries` that it bears on.

    Findings with the same `cause` stand together. `confidence` ranks; it is not calibrated.
    """

    kind: Kind
    confidence: float
    id: str
    name: str
    smiles: str
    class_id: str
    class_name: str
    reason: str
    action: Literal["cut", "add"]
    child_id: str
    child_name: str
    parent_id: str
    parent_name: str
    entries: int
    cause: str
    atoms: tuple[int, ...] = ()


class _Lead(NamedTuple):
    confidence: float
    row: int
    class_id: str
    link: _Link
    context: str = ""


class Audit:
    """Compares what the programs say of some entries with where those are filed."""

    def __init__(self, survey: Survey) -> None:
        self._survey, self._ontology = survey, survey.ontology
        self._sound_members = cache(self._ontology.sound_members)

    def findings(self, kind: Kind, top: int | None) -> list[Finding]:
        """The most confident links of a kind, each with its reason."""
        leads = {"rejected": self._rejected, "disjoint": self._disjoint, "missing": self._missing}
        chosen = self._by_cause(leads[kind](), top)
        ontology, names = self._ontology, self._ontology.names
        terms = [ontology.structures[same[0].row] for same in chosen]
        records = [
            Record.of_text(ontology.smiles[term], place=same[0].class_id)
            for term, same in zip(terms, chosen, strict=True)
        ]
        explained = progress(self._survey.ask(_explain, records), f"Explaining {kind}", len(terms))
        findings = []
        for term, same, why in zip(terms, chosen, explained, strict=True):
            confidence, _, class_id, (child, parent), context = same[0]
            findings.append(
                Finding(
                    *(kind, round(confidence, 4), term, names[term]),
                    why.smiles if why else ontology.smiles[term],
                    *(class_id, names[class_id]),
                    f"{context} It {why.reason}." if why else context,
                    "add" if kind == "missing" else "cut",
                    *(child, names[child], parent, names[parent]),
                    len({lead.row for lead in same}),
                    self._cause(kind, same[0]),
                    why.atoms if why else (),
                )
            )
        return findings

    def _by_cause(self, leads: Iterable[_Lead], top: int | None) -> list[list[_Lead]]:
        """The leads of each of the best links. Entries' links to one parent follow each other."""
        by_link: dict[_Link, list[_Lead]] = defaultdict(list)
        for lead in sorted(leads, key=lambda lead: (-lead.confidence, lead.row)):
            by_link[lead.link].append(lead)
        causes: dict[_Link | str, list[list[_Lead]]] = defaultdict(list)
        for link, same in list(by_link.items())[:top]:
            causes[link[1] if self._is_own(same[0]) else link].append(same)
        return [same for links in causes.values() for same in links]

    def _is_own(self, lead: _Lead) -> bool:
        """Whether the link is the entry's own, and not that of a class above it."""
        return lead.link[0] == self._ontology.structures[lead.row]

    def _cause(self, kind: Kind, lead: _Lead) -> str:
        child, parent = (self._ontology.names[term] for term in lead.link)
        if self._is_own(lead):
            return f"{'not' if kind == 'missing' else 'wrongly'} filed under {parent}"
        return f"{child} is {'not' if kind == 'missing' else 'wrongly'} a subclass of {parent}"

    def _rejected(self) -> Iterator[_Lead]:
        """Per entry, the class whose program finds the largest share of its other members."""
        ontology, survey, reviewed = self._ontology, self._survey, read_cases(SHIPPED)
        best: dict[int, tuple[float, str]] = {}
        for class_id in survey.filed_classes():
            members = survey.judged_among(self._sound_members(class_id))
            # A class that has a structure is its own member, by no link that could be cut.
            members = members[members != ontology.rows.get(class_id)]
            missed = members[~np.isin(members, survey.matches[class_id])]
            share = (len(members) - len(missed) + 1) / (len(members) + 2)
            for row in missed.tolist():
                # A review that sided with the program halves the doubt.
                disputed = reviewed.get(class_id, {}).get(ontology.structures[row]) is False
                found = ((1 + share) / 2 if disputed else share, class_id)
                best[row] = max(best.get(row, found), found)
        for row, (confidence, class_id) in best.items():
            for link in self._links_to_cut(row, class_id):
                # The nearer class gives the plainer reason.
                nearest = link[1] if survey.says(row, link[1]) is False else class_id
                yield _Lead(confidence, row, nearest, link, self._filing(nearest, link))

    def _disjoint(self) -> Iterator[_Lead]:
        """Surest where programs say which of the two classes is wrong."""
        ontology, survey = self._ontology, self._survey
        axioms = {a: others for a, others in ontology.axioms.disjoint.items() if a in ontology}
        members = {term: np.intersect1d(self._sound_members(term), survey.rows) for term in axioms}
        best: dict[int, tuple[float, str, str]] = {}
        for first, others in sorted(axioms.items()):
            for second in sorted(others & axioms.keys()):
                for row in np.intersect1d(members[first], members[second]).tolist():
                    right, wrong = survey.says(row, first), survey.says(row, second)
                    found = (0.5 + 0.2 * (right is True) + 0.25 * (wrong is False), first, second)
                    best[row] = max(best.get(row, found), found)
        for row, (confidence, first, second) in best.items():
            also = f"Also filed as {ontology.names[first]}, which excludes it."
            for link in self._links_to_cut(row, second):
                yield _Lead(confidence, row, second, link, f"{self._filing(second, link)} {also}")

    def _missing(self) -> Iterator[_Lead]:
        """Telling classes only. Surest for those that curators otherwise fill completely."""
        ontology, survey = self._ontology, self._survey
        for class_id, telling in survey.telling.items():
            if not len(telling):
                continue
            matches, members = survey.matches[class_id], ontology.members(class_id)
            filed = int(np.isin(matches, members).sum())
            context = f"Not filed here, though {filed:,} others that fit are."
            for row in telling[~np.isin(telling, members)].tolist():
                term = ontology.structures[row]
                # An entry that is itself a class above this one would close a cycle.
                if term not in ontology.ancestors(class_id, waived=True):
                    parents = ontology.parents(term)
                    child = next((p for p in parents if self._lies_within(p, class_id)), term)
                    share = (filed + 1) / (len(matches) + 2)
                    yield _Lead(share, row, class_id, (child, class_id), context)

    def _lies_within(self, narrow: str, broad: str) -> bool:
        """Whether all that is filed under one class, and all that fits it, fits another."""
        ontology, matches = self._ontology, self._survey.matches
        return (
            len(matches.get(narrow, ())) >= _FEWEST_TO_LINK
            and narrow not in ontology.ancestors(broad, waived=True)
            and bool(np.isin(matches[narrow], matches[broad]).all())
            and bool(np.isin(self._sound_members(narrow), matches[broad]).all())
        )

    def _links_to_cut(self, row: int, class_id: str) -> list[_Link]:
        """On each way from the entry up to the class, the link above the last term at fault."""
        ontology = self._ontology
        at_fault, links = [ontology.structures[row]], []
        for child in at_fault:
            for parent in ontology.parents(child):
                if parent in at_fault or class_id not in ontology.ancestors(parent) | {parent}:
                    continue
                if parent != class_id and self._is_at_fault(parent, row, class_id):
                    at_fault.append(parent)
                else:
                    links.append((child, parent))
        return links

    def _is_at_fault(self, between: str, row: int, class_id: str) -> bool:
        """Whether the entry belongs to a class in between, so that the fault lies higher up.

        That class's program decides. If it has none, most of its members must fail too.
        """
        survey = self._survey
        if class_id not in survey.matches:
            return False
        if (belongs := survey.says(row, between)) is not None:
            return belongs and survey.says(row, class_id) is False
        members = self._sound_members(between)
        refused = (~np.isin(survey.judged_among(members), survey.matches[class_id])).sum()
        return bool(refused >= max(_FEWEST_AT_FAULT, _SHARE_AT_FAULT * len(members)))

    def _filing(self, class_id: str, link: _Link) -> str:
        names = self._ontology.names
        route = f", through {names[link[1]]}" if link[1] != class_id else ""
        return f"Filed as {names[class_id]}{route}."


def page(findings: dict[Kind, list[Finding]], title: str) -> str:
    """The findings as one self-contained HTML page."""
    grouped: dict[Kind, dict[str, list[Finding]]] = {kind: {} for kind in findings}
    for kind, found in findings.items():
        for one in found:
            grouped[kind].setdefault(one.cause, []).append(one)
    return template(__file__, "audit.html").render(
        title=title, findings=grouped, headings=HEADINGS, draw=svg, drawn=_DRAWN
    )


def _explain(engine: Engine, records: Sequence[Record]) -> list[Explanation | None]:
    """For the class whose id is each record's `place`, where it has a program."""
    records_by_class = engine.classifier.programs.records
    return [
        engine.classifier.explain(molecule, record.place)
        if isinstance(molecule := molecule_or_result(record), Molecule)
        and record.place in records_by_class
        else None
        for record in records
    ]
