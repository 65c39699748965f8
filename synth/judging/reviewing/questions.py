"""Chooses the molecules for a review: those on which a wrong program is likeliest to show."""

import random
from itertools import zip_longest
from typing import Literal, NamedTuple

import numpy as np
from rdkit.Chem import rdMolDescriptors

from molkind.ontology.ontology import Rows
from molkind.programs.cases import is_term_id, ruling
from molkind.synth.judging.candidate import Candidate
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Specimen, among, sample, spread, without
from molkind.synth.judging.jobs import Said, ask
from molkind.synth.judging.reviewing.probes import fingerprints
from molkind.synth.judging.sweep_cache import rows_of
from molkind.synth.ledger.attempts import Purpose, Question
from molkind.synth.ledger.opinions import is_open
from molkind.synth.workspace import Workspace

# A new rule, an odd row of a series, or only what differs from a program that was reviewed.
Depth = Literal["full", "brief", "changes"]
Chosen = list[tuple[Specimen, Purpose]]


class _Shares(NamedTuple):
    """How many questions there are of each sort."""

    unfiled: int
    refused: int
    edits: int
    background: int


_FULL, _LATER, _BRIEF = _Shares(5, 3, 4, 1), _Shares(3, 1, 2, 1), _Shares(2, 1, 2, 0)
# With so many settled cases, a class's next review is shorter.
_WELL_KNOWN = 8
# In a corpus smaller than this, the background stands in for the unfiled matches.
_SMALL_CORPUS = 5_000
_MANY_DIFFERENCES = 50


class Chooser:
    """Chooses for one program that met the scores, and has judged its `probes`."""

    def __init__(
        self,
        workspace: Workspace,
        catalogue: Catalogue,
        candidate: Candidate,
        probes: list[Specimen],
        said: Said,
    ) -> None:
        self._workspace, self._evidence, self._catalogue = workspace, workspace.evidence, catalogue
        self._candidate, self._report = candidate, candidate.report
        self._probes, self._said = probes, said
        self._answers = workspace.answers(candidate.class_id)
        rows = workspace.ontology.rows
        self._seen = np.array([rows[key] for key in self._answers if key in rows], dtype=np.int64)

    def choose(self, depth: Depth | None) -> Chosen:
        """The molecules for a review of this depth, with those that must be asked in any case."""
        evidence, report = self._evidence, self._report
        chosen: Chosen = [(case, "dispute") for case in report.contested]
        spare = 2 if depth in ("full", "brief") or report.disputes_needed else 0
        missed = without(report.missed_rows, self._seen)
        rows = evidence.diverse(missed, report.disputes_needed + spare)
        chosen += [(evidence.at(row), "missed") for row in rows]
        if depth:
            chosen += [(one, "difference") for one in self._differences()]
        if depth in ("full", "brief"):
            known = len(self._answers) >= _WELL_KNOWN
            shares = _BRIEF if depth == "brief" else _LATER if known else _FULL
            picked = self._from_corpus(shares)
            # Edits make up for a corpus that has little to ask about.
            lacking = max(shares.unfiled + shares.refused - len(picked), 0)
            picked += self._from_probes(shares._replace(edits=shares.edits + lacking))
            chosen += [(one, "probe") for one in picked]
        return chosen + self._left_open()

    def _left_open(self) -> Chosen:
        """What a reviewer could not decide, or a class below this one needs decided."""
        return [
            (found, "probe")
            for attempt in self._workspace.ledger.history(self._candidate.class_id)
            for question in attempt.questions
            if ruling(given := self._answers.get(question.molecule, [])) is None
            and (given or attempt.status == "opened")
            and is_open(question, given)
            and (found := self._evidence.specimen(question.molecule))
        ]

    def _differences(self) -> list[Specimen]:
        """A varied few that are gained, lost, and probes. Those not asked before come first."""
        difference, evidence = self._report.difference, self._evidence
        if not difference:
            return []
        rows = [evidence.ontology.rows[one.term] for one in difference.own if one.term]
        own = np.array(rows, dtype=np.int64)
        gained = among(own, rows_of(difference.gained))
        lost = without(own, gained)
        count = 2 if self._candidate.declared.series else 3
        count += 2 * (difference.size >= _MANY_DIFFERENCES)
        members = evidence.diverse(among(lost, evidence.filed(self._candidate.class_id)), 1)
        for side in (gained, without(lost, members)):
            fresh = without(side, self._seen)
            members += evidence.diverse(fresh if len(fresh) else side, count)
        probes = self._askable(difference.probes)
        probes = [one for one in probes if one.smiles not in self._answers] or probes
        probes.sort(key=lambda one: len(one.smiles))
        room = count - 1 if members else count + 1
        return [*map(evidence.at, members), *self._alternating(probes)[:room]]

    def _from_corpus(self, shares: _Shares) -> list[Specimen]:
        """Odd matches, and what the program refuses though its parent or its genus holds it."""
        evidence, class_id = self._evidence, self._candidate.class_id
        filed, matches = evidence.filed(class_id), rows_of(self._report.matches)
        unfiled = without(matches, np.concatenate([filed, self._seen]))
        excluded = np.array(sorted(evidence.excluded(class_id, unfiled)), dtype=np.int64)
        rows = evidence.diverse(excluded, 2)
        known = np.concatenate([sample(filed, 40), self._seen])
        rows += evidence.diverse(unfiled, shares.unfiled, unlike=known)
        like, settled = filed if len(filed) else unfiled, np.concatenate([matches, self._seen])
        rows += evidence.nearest(
            without(evidence.siblings(class_id), settled), shares.refused, like
        )
        rows += evidence.diverse(without(self._refused_below(), settled), shares.refused - 1)
        rows += evidence.nearest(without(self._genus(), settled), shares.refused // 2, like)
        return list(map(evidence.at, rows))

    def _refused_below(self) -> Rows:
        """What is filed below the class in any way, or is matched by a subclass's program."""
        workspace, class_id = self._workspace, self._candidate.class_id
        records = workspace.accepted()
        below = 0
        for term in records.keys() & workspace.ontology.children(class_id, waived=True):
            below |= workspace.sweeps.recorded(records[term]) or 0
        return np.concatenate([self._evidence.filed(class_id), rows_of(below)])

    def _genus(self) -> Rows:
        genus = self._catalogue.dependencies.genus(self._candidate.class_id)[:1]
        known = self._workspace.sweeps.known(self._catalogue, genus)
        return rows_of(known.get(genus[0], 0) if genus else 0)

    def _from_probes(self, shares: _Shares) -> list[Specimen]:
        """Edits of either verdict, background matches unlike the members, and near refusals."""
        evidence, said = self._evidence, self._said
        fresh = [one for one in self._probes if one.smiles not in self._answers]
        edits = self._askable([one for one in fresh if one.name])
        random.Random(self._candidate.class_id).shuffle(edits)
        picked = self._alternating(edits)[: shares.edits]
        count = shares.background * (4 if len(evidence.scored) < _SMALL_CORPUS else 1)
        known = np.concatenate([evidence.filed(self._candidate.class_id), self._seen])
        others = [one for one in fresh if not one.name]
        # A class with no match has only its own drawings to show.
        count = count if self._report.matches else max(count, 2)
        for member, wanted in ((True, count), (False, count // 2)):
            side = [one for one in others if said(one).member == member]
            if wanted and (side := self._askable(side)):
                prints = fingerprints(side)
                closeness = evidence.closeness(prints, known) if len(known) else np.zeros(len(side))
                places = spread(prints, closeness, wanted) if member else (-closeness).argsort()
                picked += [side[place] for place in places[:wanted]]
        return picked

    def _alternating(self, probes: list[Specimen]) -> list[Specimen]:
        """Those that the program accepts and those that it refuses, in turn, each of its kind."""
        sides = [
            {one.name or one.smiles: one for one in probes if self._said(one).member == side}
            for side in (True, False)
        ]
        return [
            one for pair in zip_longest(*(side.values() for side in sides)) for one in pair if one
        ]

    def _askable(self, probes: list[Specimen]) -> list[Specimen]:
        """Without those that happen to be held out of the corpus."""
        keys = [self._evidence.key(one.molecule) for one in probes]
        return [
            one
            for one, key in zip(probes, keys, strict=True)
            if not is_term_id(key) or self._evidence.specimen(key)
        ]


def as_questions(
    workspace: Workspace, catalogue: Catalogue, chosen: dict[Candidate, Chosen]
) -> None:
    """Give each candidate its questions, with its own verdicts, in an order that tells nothing."""
    wanted = {one.class_id: [specimen for specimen, _ in chosen[one]] for one in chosen}
    said = ask(workspace.sandbox, catalogue, wanted)
    why = ask(workspace.sandbox, catalogue, wanted, screening=False, reasons=True)
    for one, entries in chosen.items():
        verdict, worded = said[one.class_id], why[one.class_id]
        if one.report.note_errors(verdict.errors or worded.errors):
            continue
        questions: dict[str, Question] = {}
        for specimen, purpose in entries:
            molecule = specimen.molecule
            key = specimen.term or workspace.evidence.key(molecule)
            formula = rdMolDescriptors.CalcMolFormula(molecule.mol)
            member, reason = verdict(specimen).member, worded(specimen).reason
            question = Question(
                key, specimen.name, molecule.smiles, formula, member, reason, purpose
            )
            questions.setdefault(molecule.smiles, question)
        one.questions = tuple(
            random.Random(one.class_id).sample([*questions.values()], len(questions))
        )
