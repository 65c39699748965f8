"""Chooses the molecules for a review: those on which a wrong program is likeliest to show."""

import random
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

import numpy as np
from rdkit import Chem, rdBase
from rdkit.Chem import rdMolDescriptors

from molkind.chem.generic import instances
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.chem.patterns import query
from molkind.ontology.ontology import Rows
from molkind.synth.judging.edits import edited
from molkind.synth.judging.evidence import among, sample, shortened, without
from molkind.synth.judging.scoring import Scorer
from molkind.synth.ledger.attempts import Question

# For a class's first review and for later ones: at most so many unfiled matches, and edited
# members up to so many questions in all.
_FIRST, _LATER = (6, 11), (4, 5)
_EDITS = 24


def choose_questions(scorer: Scorer, earlier_matches: Rows | None) -> tuple[Question, ...]:
    """Questions for a program that met the scores. None was answered before, unless contested."""
    evidence, report, class_id = scorer.evidence, scorer.report, scorer.class_id
    ontology = evidence.ontology
    asked = scorer.workspace.answers(class_id)
    unfiled_count, total = _LATER if len(scorer.cases) >= 8 else _FIRST
    seen = np.array([ontology.rows[key] for key in asked if key in ontology.rows], dtype=np.int64)
    filed = evidence.filed(class_id)
    unfiled = without(report.matches, np.concatenate([filed, seen]))
    missed = without(report.missed_rows, seen)
    excluded = np.array(sorted(evidence.excluded(class_id, unfiled)), dtype=np.int64)
    refused = without(evidence.siblings(class_id), np.concatenate([report.matches, seen]))

    rows = evidence.diverse(missed, report.disputes_needed + 2) + evidence.diverse(excluded, 2)
    if earlier_matches is not None:
        changed = np.setxor1d(report.matches, earlier_matches, assume_unique=True)
        rows += evidence.diverse(without(changed, np.concatenate([filed, seen])), 2)
    known = np.concatenate([sample(filed, 40), seen])
    rows += evidence.diverse(unfiled, unfiled_count, unlike=known)
    rows += evidence.nearest(refused, unfiled_count // 2, like=filed if len(filed) else unfiled)
    terms = list(dict.fromkeys(ontology.structures[row] for row in rows))

    keys = terms + report.contested
    entries = [(key, *found) for key in keys if (found := scorer.case_molecule(key))]
    missed_terms = {ontology.structures[row] for row in missed}
    generator = random.Random(class_id + str(len(asked)))
    edits = _edited_members(scorer, generator, asked.keys()) if len(entries) < total else []
    judged = _questions(scorer, entries + edits)
    questions = [
        replace(
            question,
            missed_member=question.molecule in missed_terms,
            opinions=2 if question.molecule in report.contested else 1,
        )
        for question in judged[: len(entries)]
    ]
    questions += _alternating(judged[len(entries) :])[: total - len(entries)]
    generator.shuffle(questions)
    return tuple(questions)


def _questions(scorer: Scorer, entries: list[tuple[str, Molecule, str]]) -> list[Question]:
    verdicts = scorer.verdicts([molecule for _, molecule, _ in entries])
    return [
        Question(key, shortened(name), molecule.smiles, _formula(molecule), yes.member, yes.reason)
        for (key, molecule, name), yes in zip(entries, verdicts, strict=True)
    ]


def _edited_members(
    scorer: Scorer, generator: random.Random, asked: Collection[str]
) -> list[tuple[str, Molecule, str]]:
    entries = {
        changed.smiles: (changed.smiles, changed, f"(edited: {words})" if words else "")
        for seed in _seeds(scorer)
        for words, changed in [
            *edited(seed, generator),
            *[("", seed)] * (not scorer.report.required),
        ]
        if changed.smiles not in asked
    }
    return generator.sample(list(entries.values()), min(len(entries), _EDITS))


def _alternating(questions: list[Question]) -> list[Question]:
    """Edits that the program accepts and edits that it refuses, in turn, each of another kind."""
    sides = [
        list({one.name or one.smiles: one for one in questions if one.verdict == side}.values())
        for side in (True, False)
    ]
    return [question for pair in zip_longest(*sides) for question in pair if question]


def _seeds(scorer: Scorer) -> list[Molecule]:
    """Molecules to edit. With no match, the generic structure and the screens are drawn as such."""
    evidence, matches = scorer.evidence, scorer.report.matches
    found = among(matches, evidence.filed(scorer.class_id))
    if rows := evidence.diverse(found if len(found) else matches, 2):
        return [evidence.corpus.molecule(row) for row in rows]
    with rdBase.BlockLogs():
        drawings = [Chem.MolToSmiles(query(smarts)) for smarts in scorer.declared.screen]
    seeds = []
    for drawing in [evidence.ontology.smiles.get(scorer.class_id, ""), *drawings]:
        with suppress(StructureError):
            molecule = parse(drawing.replace("~", "-"))
            seeds += [parse(one.mol) for one in instances(molecule)[:3]]
    return seeds


def _formula(molecule: Molecule) -> str:
    return str(rdMolDescriptors.CalcMolFormula(molecule.mol))
