"""How sugar residues are joined: glycosidic linkages, glycans, aglycones and glycosides."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception
from molkind.chem.sugars.residues import OXYGEN_GROUPS, Sugar, sugars
from molkind.chem.wording import counted

__all__ = ["Glycan", "Linkage", "glycans", "glycosides", "glycosyl_groups"]


class Linkage(NamedTuple):
    """A bond from the anomeric carbon of `donor` to carbon `locant` of `acceptor`."""

    donor: Sugar
    acceptor: Sugar
    locant: int


@dataclass(frozen=True)
class Glycan:
    """One or more residues, of four carbons or more, that glycosidic bonds join."""

    residues: tuple[Sugar, ...]
    linkages: tuple[Linkage, ...]

    @property
    def size(self) -> int:
        """The number of residues."""
        return len(self.residues)

    @cached_property
    def atoms(self) -> frozenset[int]:
        """The atoms of its residues, without their substituents."""
        return frozenset().union(*(sugar.atoms for sugar in self.residues))

    @cached_property
    def root(self) -> Sugar | None:
        """The residue at the reducing end, free or bound. Sucrose and cyclodextrins have none."""
        donors = {linkage.donor for linkage in self.linkages}
        return next((sugar for sugar in self.residues if sugar not in donors), None)

    @property
    def reducing(self) -> bool:
        """Whether its root has a free anomeric or carbonyl carbon, as in maltose."""
        return bool(self.root and self.root.centre and not self.root.link)

    @property
    def head_to_head(self) -> bool:
        """Whether two anomeric carbons share an oxygen, as in sucrose and trehalose."""
        return any(link.locant == link.acceptor.centre for link in self.linkages)

    @property
    def cyclic(self) -> bool:
        """Whether the residues form a ring, as in a cyclodextrin."""
        return self.root is None and not self.head_to_head

    @cached_property
    def aglycone(self) -> frozenset[int]:
        """The atoms of what the root's anomeric carbon holds, with the linking atom; or none."""
        root = self.root
        if root is None or root.link is None or root.anomeric_group is None:
            return frozenset()
        return root.molecule.reach(root.anomeric_group, avoid=root.carbons)

    @cached_property
    def whole(self) -> bool:
        """Whether the molecule is just these residues, with no substituent or aglycone."""
        molecule = self.residues[0].molecule
        return len(self.atoms) == len(molecule.atoms) - molecule.elements["H"]

    @property
    def description(self) -> str:
        """For reasons, as in "three residues, of galactose and glucose"."""
        if self.size == 1:
            return self.residues[0].description
        names = sorted({sugar.name for sugar in self.residues})
        return f"{counted(self.size, 'linked residue')}: {', '.join(names)}"

    def on(self, acceptor: Sugar, locant: int) -> Sugar | None:
        """The residue whose glycosidic bond goes to this carbon of `acceptor`."""
        for linkage in self.linkages:
            if linkage.locant == locant and linkage.acceptor == acceptor:
                return linkage.donor
        return None


@perception
def glycans(molecule: Molecule) -> tuple[Glycan, ...]:
    """Each group of linked residues, the largest first. A lone residue is a glycan of size 1."""
    residues = [sugar for sugar in sugars(molecule) if sugar.size > 3]
    places = {
        carbon: (sugar, locant)
        for sugar in residues
        if _takes_glycosyls(sugar)
        for locant, carbon in enumerate(sugar.carbons, 1)
    }
    # A branch, as apiose has, counts as the locant after the chain's end.
    places |= {carbon: (sugar, sugar.size + 1) for sugar in residues for carbon in sugar.branches}
    groups: dict[Sugar, tuple[list[Sugar], list[Linkage]]] = {
        sugar: ([sugar], []) for sugar in residues
    }
    for donor in residues:
        if donor.anomeric_group is None or donor.link == "C":
            continue
        for atom in molecule.neighbours[donor.anomeric_group]:
            if atom in places and places[atom][0] != donor:
                linkage = Linkage(donor, *places[atom])
                small, large = sorted(
                    (groups[donor], groups[linkage.acceptor]), key=lambda group: len(group[0])
                )
                large[1].append(linkage)
                if small is not large:
                    large[0].extend(small[0])
                    large[1].extend(small[1])
                    groups.update(dict.fromkeys(small[0], large))
    found = [
        Glycan(tuple(members), tuple(linkages))
        for sugar, (members, linkages) in groups.items()
        if members[0] == sugar
    ]
    return tuple(sorted(found, key=lambda glycan: -glycan.size))


@perception
def glycosyl_groups(molecule: Molecule) -> tuple[Sugar, ...]:
    """The residues whose anomeric carbon holds a group that is no sugar: see `Sugar.link`."""
    return tuple(glycan.root for glycan in glycans(molecule) if glycan.root and glycan.root.link)


@perception
def glycosides(molecule: Molecule) -> tuple[Glycan, ...]:
    """The glycans that oxygen, sulfur or selenium binds to a carbon of an aglycone.

    Glycosyl esters count, as they do in ChEBI. Glycosyl phosphates and free glycans do not.
    """
    bridges = molecule.anchors("[O,S,Se]([#6])[#6]", "[OX2]([#6])[#7]")
    return tuple(
        glycan
        for glycan in glycans(molecule)
        if glycan.root and glycan.root.link and glycan.root.anomeric_group in bridges
    )


def _takes_glycosyls(sugar: Sugar) -> bool:
    """Whether it counts as a glycan's residue. Some alditols and ascorbic acid are aglycones.

    A pentitol counts as the reduced end of a chain, but not where it bears single sugars.
    """
    if sugar.kind == "alditol":
        if sugar.size == 5:
            return (
                len(sugar.locants(*OXYGEN_GROUPS)) == 5
                and sugar.form == "open"
                and _ends_chain(sugar)
            )
        return sugar.size > 5 and (not sugar.amino or "imino" not in sugar.name)
    if (sugar.kind, sugar.link, sugar.size) == ("uronic acid", "N", 7):
        return False  # A nucleoside on glycine, as in the caprazamycins.
    return sugar.form != "lactone" or len(sugar.sides) > 2


def _ends_chain(alditol: Sugar) -> bool:
    """Whether it bears a sugar that is glycosylated in turn."""
    donors = {sugar.anomeric_group: sugar for sugar in sugars(alditol.molecule) if sugar.link}
    return any(len(donors.keys() & donors[a].atoms) > 1 for a in alditol.atoms if a in donors)
