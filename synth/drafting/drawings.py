"""Turns a generic structure into SMARTS, with a type for each `*`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from typing import Literal

from rdkit import Chem

from molkind.chem.lipids.chains import chain_from
from molkind.chem.molecule import Molecule

# free: anything, or a hydrogen. base: a nucleobase.
Kind = Literal["acyl", "alkyl", "hydrogen", "carbon", "base", "free"]
# closed: substituted only at a `*`. open: on any carbon too. loose: anywhere, in any configuration.
Mode = Literal["closed", "open", "loose"]

_TOKENS = {"acyl": "[#6]", "alkyl": "[#6;!$(*=O)]", "carbon": "[#6]", "base": "[#7R]", "free": "*"}
_ON_HETEROATOM: tuple[Kind, ...] = ("acyl", "alkyl", "hydrogen")
_MOST_PERMUTED = 4
_ATOM = re.compile(r"\[[^\]]+\]|\*")
_SPEAKS_OF_CHAINS = re.compile(r"acyl|alk|oyl|ester|lyso|glycer|phosphatid|fatty|\d:\d")
_FAMILY = re.compile(r"steroid|derivative|(?<!ou)s$")
_STEREO = re.compile(r"alpha|beta|\b(sn|cis|trans|[DL])-|[(,\d][RSEZ][,)]")


@dataclass
class Drawing:
    """A class's generic structure. Its name and members settle what each `*` stands for."""

    generic: Molecule
    name: str
    definition: str

    def __post_init__(self) -> None:
        generic = self.generic
        self._bearers = {pair[0]: pair[1] for pair in generic.matches("[#0;D1;+0]-[!#0]")}
        self._hetero = [s for s, atom in self._bearers.items() if generic.symbols[atom] != "C"]

    def readings(self, members: Sequence[Molecule]) -> Iterator[tuple[str, ...]]:
        """Sets of alternative SMARTS, the narrowest set first."""
        modes: list[Mode] = ["open"] if _FAMILY.search(self.name) else ["closed", "open"]
        if not _STEREO.search(self.name):
            modes.append("loose")
        for mode in modes:
            usual = {star: self._usual_kind(star) for star in self._bearers}
            typed = _SPEAKS_OF_CHAINS.search(f"{self.name} {self.definition}")
            if typed and 0 < len(self._hetero) <= _MOST_PERMUTED:
                yield self._arrangements(usual, mode, members)
            yield (self._core(usual, mode),)
            for star in list(usual)[:_MOST_PERMUTED]:
                yield (self._core(usual | {star: "free"}, mode),)
            yield (self._core(usual | dict.fromkeys(self._hetero, "free"), mode),)
            yield (self._core(dict.fromkeys(usual, "free"), mode),)

    @property
    def screen(self) -> str:
        """The drawn atoms alone, which every reading has. Plain atoms screen best."""
        mol = Chem.RWMol(self.generic.mol)
        for star in sorted(self.generic.find("[#0]"), reverse=True):
            mol.RemoveAtom(star)
        symbols = [plain_symbol(atom) for atom in mol.GetAtoms()]
        atoms = list(range(len(symbols)))
        return str(Chem.MolFragmentToSmiles(mol, atoms, atomSymbols=symbols, isomericSmiles=False))

    @property
    def drawn_chains(self) -> set[tuple[int, int]]:
        """The carbons and C=C bonds of each skeleton that no `*` extends."""
        chains = [chain_from(self.generic, atom) for atom in self.generic.find("[#6]")]
        whole = [one for one in chains if one.skeleton.isdisjoint(self._bearers.values())]
        return {(chain.carbons, chain.double_bonds) for chain in whole}

    def _usual_kind(self, star: int) -> Kind:
        if star in self._hetero or not self.generic.atom(self._bearers[star]).IsInRing():
            return "carbon"
        return "base" if re.search("nucleo[st]ide", self.name) else "free"

    def _arrangements(
        self, usual: dict[int, Kind], mode: Mode, members: Sequence[Molecule]
    ) -> tuple[str, ...]:
        """The groups that members bear on heteroatoms, in any order: the drawing gives none."""
        cores = {
            kinds: self._core(usual | dict(zip(self._hetero, kinds, strict=True)), mode)
            for kinds in product(_ON_HETEROATOM, repeat=len(self._hetero))
            if set(kinds) != {"hydrogen"}
        }
        seen = [kinds for kinds, core in cores.items() if any(m.has(core) for m in members)]
        chosen = set(seen or [self._named_kinds()])
        if len({self.generic.symbols[self._bearers[star]] for star in self._hetero}) == 1:
            chosen = {order for kinds in chosen for order in permutations(kinds)}
        return tuple(dict.fromkeys(cores[kinds] for kinds in sorted(chosen)))

    def _named_kinds(self) -> tuple[Kind, ...]:
        ether = re.search(r"\b[OP]-\d|alk|alcohol|ether", self.name)
        single = re.search("lyso|mono", self.name)
        rest: Kind = "hydrogen" if single else "acyl"
        return ("alkyl" if ether else "acyl", *[rest] * (len(self._hetero) - 1))

    def _core(self, kinds: Mapping[int, Kind], mode: Mode) -> str:
        mol = Chem.RWMol(self.generic.mol)
        if mode == "loose":
            Chem.RemoveStereochemistry(mol)
        for star, kind in kinds.items():
            _replace_star(mol, star, self._bearers[star], kind)
        Chem.SanitizeMol(mol)
        edited = Chem.RemoveHs(mol)
        text = Chem.MolToSmiles(edited, allHsExplicit=True)
        order = re.findall(r"\d+", edited.GetProp("_smilesAtomOutputOrder"))
        atoms = [edited.GetAtomWithIdx(int(index)) for index in order]
        written = iter(atoms)
        return _ATOM.sub(lambda token: _query(next(written), token[0], mode), text)


def plain_symbol(atom: Chem.Atom) -> str:
    """SMARTS for the atom's element and aromaticity alone."""
    symbol = str(atom.GetSymbol())
    if symbol not in ("B", "C", "N", "O", "P", "S", "F", "Cl", "Br", "I"):
        return f"[#{atom.GetAtomicNum()}]"
    return symbol.lower() if atom.GetIsAromatic() else symbol


def _replace_star(mol: Chem.RWMol, star: int, bearer: int, kind: Kind) -> None:
    atom, neighbour = mol.GetAtomWithIdx(star), mol.GetAtomWithIdx(bearer)
    atom.SetIsotope(0)
    stereo = neighbour.GetChiralTag() or any(bond.GetStereo() for bond in neighbour.GetBonds())
    if kind == "hydrogen" or (kind == "free" and not stereo):
        atom.SetAtomicNum(1)
        if kind == "free":
            neighbour.SetBoolProp("free", True)
        return
    if kind == "acyl":
        atom.SetAtomicNum(6)
        mol.AddBond(star, mol.AddAtom(Chem.Atom(8)), Chem.BondType.DOUBLE)
        rest = mol.AddAtom(Chem.Atom(0))
        mol.AddBond(star, rest, Chem.BondType.SINGLE)
        atom = mol.GetAtomWithIdx(rest)
    atom.SetProp("token", _TOKENS[kind])


def _query(atom: Chem.Atom, token: str, mode: Mode) -> str:
    """SMARTS for an atom whose SMILES, with its hydrogen count, is `token`."""
    if not atom.GetAtomicNum():
        return str(atom.GetProp("token")) if atom.HasProp("token") else "*"
    if atom.GetChiralTag() or atom.GetIsotope() or atom.GetAtomicNum() == 1:
        return token
    is_carbon, charge = atom.GetAtomicNum() == 6, atom.GetFormalCharge()
    free = atom.HasProp("free") or mode == "loose" or (mode == "open" and is_carbon)
    if charge:
        return re.sub(r"H\d?(?=[+-])", "", token) if free else token
    if free or not atom.GetTotalNumHs():
        return plain_symbol(atom)
    # A neutral NH must not match a cation that has one more group.
    return f"{token[:-1]}+0]" if atom.GetAtomicNum() == 7 else token
