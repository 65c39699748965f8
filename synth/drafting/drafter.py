"""Drafts a program with no model, from a class's generic structure, name, parents and members."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from rdkit import Chem, rdBase

from molkind.chem.lipids.chains import Chain, chain_from
from molkind.chem.molecule import Match, Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.chem.wording import counted
from molkind.prompts.rendering import render
from molkind.synth.drafting.drawings import Core, Drawing
from molkind.synth.drafting.fragments import Fragment, separating
from molkind.synth.drafting.sizes import MULTIPLIERS, UNBOUNDED, Size, compositions, readings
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
    """What a draft asks. The template `draft.j2` states the same in code, to run in the sandbox.

    Beside a `size`, the chains bear just the `substituents` (any if None) and, if `simple`, have no
    carbon ring or triple bond.
    """

    cores: tuple[Core, ...] = ()
    screen: str = ""
    size: Size | None = None
    substituents: tuple[str, ...] | None = None
    simple: bool = False
    fragments: tuple[Fragment, ...] = ()
    counts: tuple[Count, ...] = ()
    charge: int | None = None

    def holds(self, molecule: Molecule) -> bool:
        """Whether the drafted program would say yes, its genus aside."""
        return (
            self.charge in (None, molecule.charge)
            and all(molecule.has(fragment.smarts) for fragment in self.fragments)
            and all(len(molecule.matches(one.smarts)) == one.times for one in self.counts)
            and (not self.cores or any(True for _ in self.fits(molecule)))
        )

    def fits(self, molecule: Molecule) -> Iterator[tuple[str, ...]]:
        """For each match of a core whose chains pass, the kinds of their substituents."""
        for core in self.cores:
            for match in molecule.matches(core.smarts, unique=False):
                starts = core.chains if self.size else ()
                chains = [chain_from(molecule, match[start]) for start in starts]
                totals = sum(c.carbons for c in chains), sum(c.double_bonds for c in chains)
                if self.size and not self.size.holds(*totals):
                    continue
                if self.simple and any(c.carbocyclic or c.triple_bonds for c in chains):
                    continue
                if self.substituents in (None, kinds := _substituents(chains, match)):
                    yield kinds


def draft(evidence: Evidence, catalogue: Catalogue, class_id: str) -> str | None:
    """A program's source, or None if nothing sets the class apart. It sees training rows only."""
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
        with rdBase.BlockLogs(), suppress(Chem.MolSanitizeException):
            rule = _drawn(Drawing(generic, subject.name, subject.definition or ""), members, found)
        # A `Size` is a total, which would let 14:1/18:1 pass for 16:1/16:1.
        if rule.size and len(re.findall(r"\d:\d", subject.name)) > 1:
            return None
    large = generic is not None and len(generic.atoms) >= _TELLING_ATOMS
    if not (rule.cores and (large or rule.size or separates(rule))):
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
    whole = rule.size or rule.counts or any(parent.scope == "is" for parent in parents)
    if whole or (generic and generic.charge) or "zwitterion" in subject.name:
        rule = replace(rule, charge=_net_charge(members or ([generic] if generic else [])))
    return (
        render(
            "draft",
            subject=subject,
            rule=rule,
            within=tuple(parent.name for parent in parents),
            screen=rule.screen or next((fragment.smarts for fragment in rule.fragments), ""),
            literal=repr,
            counted=counted,
            unbounded=UNBOUNDED,
        )
        + "\n"
    )


def _generic(smiles: str | None) -> Molecule | None:
    with suppress(StructureError):
        if smiles and set((molecule := parse(smiles)).symbols) != {"*"}:
            return molecule
    return None


def _drawn(drawing: Drawing, members: Sequence[Molecule], found: Callable[[Rule], bool]) -> Rule:
    """The narrowest reading that finds the members, with the size that the name gives."""
    rules = (Rule(cores, drawing.screen) for cores in drawing.readings(members))
    rule = next(filter(found, rules), Rule())
    chains = max((len(core.chains) for core in rule.cores), default=0)
    sizes = readings(drawing.name, chains, drawing.drawn_chains)
    if not (sizes and chains):
        return Rule() if sizes else rule
    sized = [replace(rule, size=size) for size in sizes]
    rule = next(filter(found, sized), sized[0])
    if rule.size and rule.size.carbons[0] == rule.size.carbons[1]:
        usual = next((kinds for member in members for kinds in rule.fits(member)), ())
        for narrower in (replace(rule, substituents=usual), rule):
            for candidate in (replace(narrower, simple=True), narrower):
                if found(candidate):
                    return candidate
    return rule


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


def _substituents(chains: Sequence[Chain], match: Match) -> tuple[str, ...]:
    groups = (group for chain in chains for group in chain.substituents)
    return tuple(sorted(group.kind for group in groups if group.atom not in match))
