"""Drafts a row or a program with no model, from a class's name, drawing, relatives and members."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from rdkit import Chem, rdBase

from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.chem.wording import counted
from molkind.prompts.rendering import render
from molkind.synth.drafting.drawings import Drawing
from molkind.synth.drafting.fragments import Fragment, separating
from molkind.synth.drafting.relatives import relatives
from molkind.synth.drafting.rows import with_proposed_row
from molkind.synth.drafting.sizes import MULTIPLIERS, compositions, sizes_a_chain
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence, sample
from molkind.synth.judging.scoring import EXACT_RECALL

DRAFTER = "drafter"
_MEMBERS, _SIBLINGS = 24, 60
# A drawing of this size says what its class is, even where the siblings fit it too.
_TELLING_ATOMS = 10
_COUNTED_GROUPS = {
    "fluoro": "F",
    "chloro": "Cl",
    "bromo": "Br",
    "iodo": "I",
    "nitro": "[N+](=O)[O-]",
    "hydroxy": "[OX2H][#6;!$(*=O)]",
    "methoxy": "[CH3]O[#6]",
    "methyl": "[CH3][#6]",
    "amino": "[NH2][#6]",
    "carboxylic": "C(=O)[OX2H]",
}


class Count(NamedTuple):
    """A pattern that matches just so many times."""

    smarts: str
    times: int
    noun: str


@dataclass(frozen=True)
class Rule:
    """What a draft asks. The template `draft.j2` states the same in code, to run in the sandbox."""

    cores: tuple[str, ...] = ()
    screen: str = ""
    fragments: tuple[Fragment, ...] = ()
    counts: tuple[Count, ...] = ()
    charge: int | None = None

    def holds(self, molecule: Molecule) -> bool:
        """Whether the drafted program would say yes, its genus aside."""
        return (
            self.charge in (None, molecule.charge)
            and all(molecule.has(fragment.smarts) for fragment in self.fragments)
            and all(len(molecule.matches(one.smarts)) == one.times for one in self.counts)
            and (not self.cores or any(map(molecule.has, self.cores)))
        )


def draft(evidence: Evidence, catalogue: Catalogue, class_id: str) -> str | None:
    """A series with a row for the class, or else a program of its own, or None."""
    alike, name = (
        relatives(evidence.ontology, catalogue, class_id),
        evidence.ontology.names[class_id],
    )
    return with_proposed_row(catalogue, alike, class_id, name) or _program(
        evidence, catalogue, class_id
    )


def _program(evidence: Evidence, catalogue: Catalogue, class_id: str) -> str | None:
    """None if nothing sets the class apart. It sees training rows only."""
    ontology = evidence.ontology
    shown = (
        sample(evidence.shown(evidence.required(class_id)[0]), _MEMBERS),
        sample(evidence.shown(evidence.siblings(class_id)), _SIBLINGS),
    )
    members, siblings = ([evidence.corpus.molecule(row) for row in rows] for rows in shown)
    subject = evidence.subject(class_id)

    def found(rule: Rule) -> bool:
        return sum(map(rule.holds, members)) >= EXACT_RECALL * len(members)

    def separates(rule: Rule) -> bool:
        return 2 * sum(map(rule.holds, siblings)) <= len(siblings)

    rule, generic = Rule(), _generic(subject.generic)
    if generic:
        drawing = Drawing(generic, subject.name, subject.definition or "")
        # A drawing says nothing of such a chain, which only a series measures.
        if sizes_a_chain(subject.name, drawing.drawn_chains):
            return None
        with rdBase.BlockLogs(), suppress(Chem.MolSanitizeException):
            rules = (Rule(cores, drawing.screen) for cores in drawing.readings(members))
            rule = next(filter(found, rules), rule)
    large = generic is not None and len(generic.atoms) >= _TELLING_ATOMS
    if not (rule.cores and (large or separates(rule))):
        readable = (counts for counts in _counts(subject.name) if found(Rule(counts=counts)))
        named = [count for counts in readable for count in counts]
        rule = replace(rule, counts=tuple(named))
        # What a few members happen to share is no substitute for a drawing, nor a part of it.
        if not generic:
            fragments = separating(members, list(filter(rule.holds, siblings)))
            rule = replace(rule, fragments=tuple(fragments))
        if not (members and (rule.fragments or named) and separates(rule)):
            return None
    exact = {
        t for t in ontology.ancestors(class_id) if (d := catalogue.declarations.get(t)) and d.exact
    }
    genus = sorted(ontology.most_specific(exact), key=lambda t: (len(evidence.filed(t)), t))
    parents = [catalogue.declarations[term] for term in genus]
    whole = rule.counts or any(parent.scope == "is" for parent in parents)
    if whole or (generic and generic.charge) or "zwitterion" in subject.name:
        rule = replace(rule, charge=_net_charge(members or ([generic] if generic else [])))
    return (
        render(
            "draft",
            subject=subject,
            rule=rule,
            within=tuple(parent.name for parent in parents),
            screen=rule.screen,
            literal=repr,
            counted=counted,
        )
        + "\n"
    )


def _generic(smiles: str | None) -> Molecule | None:
    with suppress(StructureError):
        if smiles and set((molecule := parse(smiles)).symbols) != {"*"}:
            return molecule
    return None


def _counts(name: str) -> Iterator[tuple[Count, ...]]:
    """What a name such as "dichlorophenol" or "octanol" may count in the whole molecule."""
    groups = rf"({'|'.join(MULTIPLIERS)})({'|'.join(_COUNTED_GROUPS)})"
    for multiplier, group in re.findall(groups, name):
        yield (Count(_COUNTED_GROUPS[group], MULTIPLIERS[multiplier], f"{group} group"),)
    for carbons, double_bonds in compositions(name)[:1]:
        yield Count("[#6]", carbons, "carbon atom"), Count("C=C", double_bonds, "C=C bond")


def _net_charge(molecules: Sequence[Molecule]) -> int | None:
    """The charge that all have, if each is a single molecule."""
    charges = {one.charge if len(one.components) == 1 else None for one in molecules}
    return charges.pop() if len(charges) == 1 else None
