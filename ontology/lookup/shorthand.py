"""Lipid shorthand, such as PC 34:1, as a family of unlike structures that it allows."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from pygoslin.domain.LipidExceptions import LipidException
from pygoslin.domain.LipidLevel import LipidLevel
from pygoslin.parser.Parser import LipidParser
from rdkit.Chem.rdMolDescriptors import CalcMolFormula

from molkind.chem.generic import Family, shared_atoms
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.ontology.lookup.entries import NotFoundError
from molkind.ontology.lookup.lipid_chains import STYLES, Chain, Linkage, Style, divide, draw
from molkind.ontology.lookup.lipid_heads import ALCOHOLS, FRAMES, SPHINGOID_HEADS

_MAX_LENGTH = 200
_MAX_CARBONS = 300
_GROUPS = {"OH": "O", "oxo": "=O", "OOH": "OO", "Me": "C", "Et": "CC", "OMe": "OC", "NH2": "N"}
_ETHERS: dict[str, Linkage] = {"ETHER_PLASMANYL": "alkyl", "ETHER_PLASMENYL": "alkenyl"}
_CLASSES = {name.lower(): name for name in (*FRAMES, *SPHINGOID_HEADS, "TAG", "DAG", "MAG")}


@cache
def _parser() -> Any:
    return LipidParser()


@lru_cache(1024)
def read_shorthand(text: str) -> tuple[Family, str] | None:
    """The family, and what the text was taken for. None if it is not shorthand."""
    cased = re.sub(r"^\w+", lambda head: _CLASSES.get(head[0].lower(), head[0]), text)
    try:
        if len(text) > _MAX_LENGTH:
            return None
        parsed = _parser().parse(cased)
    except LipidException:
        return None
    labelled, parsed.adduct = parsed.adduct, None
    name, lipid_class = parsed.get_lipid_string(), parsed.get_lipid_string(LipidLevel.CLASS)
    if lipid_class not in FRAMES and lipid_class not in SPHINGOID_HEADS:
        raise NotFoundError(f"this is lipid shorthand, but the class {lipid_class} cannot be drawn")
    if parsed.lipid.info.num_carbon > _MAX_CARBONS:
        raise NotFoundError(f"the chains have more than {_MAX_CARBONS} carbons")
    if re.match(r"CE|Ch", cased):
        # pygoslin merges the esters of cholesterol with those of its isomers.
        name, lipid_class = name.replace("SE 27:1/", "CE "), "CE"
    # pygoslin makes MG 18:1 into MG 18:1/0:0/0:0, though the text gives no position.
    ordered = "/" in text
    name = name if ordered else name.replace("/0:0", "")
    members = {
        member.smiles: member
        for turn in range(len(STYLES))
        if (member := _member(parsed, lipid_class, ordered, turn))
    }
    if not members:
        raise NotFoundError(f"no structure could be drawn for the lipid shorthand {name}")
    taken_for = f"the lipid shorthand {name}" + ", without its adduct or label" * bool(labelled)
    generic = next(
        outline
        for outline in map(parse, _outlines(lipid_class, len(parsed.lipid.fa_list)))
        if all(shared_atoms(member, outline) for member in members.values())
    )
    return Family(generic, members.values()), taken_for


def _outlines(lipid_class: str, stated_chains: int) -> list[str]:
    """What the members may share, fullest first, with `*` for the chains and for what varies."""
    if heads := SPHINGOID_HEADS.get(lipid_class):
        acyl = "" if stated_chains == 1 else "C(*)=O"
        return [f"{end}C(N{acyl})C(O)*" for end in (f"C(O{heads[0]})", "C(O*)", "*")]
    frame = FRAMES[lipid_class][0]
    one_acyl = frame.count("{}") == 1 and lipid_class not in ALCOHOLS
    return [
        frame.replace("{}", "C(*)=O" if one_acyl else "*"),
        "*OCC(O*)CO*",
        "*OC(*)=O",
        "*O",
        "*C",
    ]


def _member(parsed: Any, lipid_class: str, ordered: bool, turn: int) -> Molecule | None:
    """One structure, if it can be drawn in this turn's style and has pygoslin's formula."""
    formula = _counts(parsed.get_sum_formula())
    chains = _chains(parsed.lipid, lipid_class, STYLES[turn])
    member = _drawn(lipid_class, chains, ordered, turn)
    if member and lipid_class in SPHINGOID_HEADS and chains[0]:
        # Notations differ on whether a base's count takes in the oxygen under its head.
        lacking = formula["O"] - member.elements["O"]
        chains[0] = replace(chains[0], oxygens=chains[0].oxygens + lacking)
        member = _drawn(lipid_class, chains, ordered, turn) if lacking else member
    return member if member and _counts(CalcMolFormula(member.mol)) == formula else None


def _chains(lipid: Any, lipid_class: str, style: Style) -> list[Chain | None]:
    """The chains in their stated order. None is a place that is stated to be empty."""
    first: Linkage = "alkyl" if lipid_class in ALCOHOLS else "acyl"
    first = "base" if lipid_class in SPHINGOID_HEADS else first
    if lipid.fa_list or not lipid.info.num_carbon:
        return [
            _chain(stated, "acyl" if place else first) if stated.num_carbon else None
            for place, stated in enumerate(lipid.fa_list)
        ]
    info = lipid.info
    linkages: list[Linkage] = [first] + ["acyl"] * (info.poss_fa - 1)
    linkages[: info.num_ethers] = ["alkyl"] * info.num_ethers
    total = _chain(info, first)
    if first == "base":
        stated = sum(
            one.count for name in ("O", "OH") for one in info.functional_groups.get(name, ())
        )
        total = replace(total, oxygens=max(stated - 2, 0))
    return list(divide(total, linkages, style))


def _chain(stated: Any, usual: Linkage) -> Chain:
    placed = dict(stated.double_bonds) if isinstance(stated.double_bonds, dict) else {}
    oxygens, groups = 0, {}
    for name, found in stated.functional_groups.items():
        for group in found:
            if group.position > 0 and name in _GROUPS:
                groups[group.position] = _GROUPS[name]
            elif name in ("O", "OH") and usual != "base":
                oxygens += group.count
    linkage = _ETHERS.get(stated.lipid_FA_bond_type.name, usual)
    unplaced = 0 if placed else stated.double_bonds
    fixed = bool(placed or groups.keys() - ({1, 3} if usual == "base" else set()))
    return Chain(linkage, stated.num_carbon, unplaced, oxygens, placed, groups, not fixed)


def _drawn(
    lipid_class: str, chains: list[Chain | None], ordered: bool, turn: int
) -> Molecule | None:
    style = STYLES[turn]
    base = chains[0] if lipid_class in SPHINGOID_HEADS else None
    drawn = [draw(chain, style) if chain else "" for chain in chains[bool(base) :]]
    parts = [part for part in drawn if part is not None]
    if len(parts) < len(drawn):
        return None
    if base:
        heads = SPHINGOID_HEADS[lipid_class]
        groups = {1: "O" + heads[turn % len(heads)], 2: "N" + "".join(parts), 3: "O"}
        if base.oxygens < 0 and groups[1] == "O":
            base, groups = replace(base, oxygens=base.oxygens + 1), {2: groups[2], 3: "O"}
        smiles = draw(replace(base, groups=base.groups | groups), style)
    else:
        frames = FRAMES[lipid_class]
        frame = frames[turn % len(frames)]
        places = frame.count("{}")
        if len(parts) != places or not ordered:
            parts = list(filter(None, parts))
            parts += [""] * (places - len(parts))
            parts = parts[turn % places :] + parts[: turn % places]
        smiles = frame.format(*parts)
    try:
        return parse(smiles) if smiles else None
    except StructureError:
        return None


def _counts(formula: str) -> dict[str, int]:
    return {name: int(count or 1) for name, count in re.findall(r"([A-Z][a-z]?)(\d*)", formula)}
