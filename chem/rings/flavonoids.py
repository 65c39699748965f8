"""Flavonoid cores, with their numbering."""

from functools import partial

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.families import Search, skeleton
from molkind.chem.wording import with_article

__all__ = ["flavonoid", "flavonoid_units", "flavonol_residues"]

_PRIMED = "1' 2' 3' 4' 5' 6'"
_PHENYL = "c3ccccc3"
_BENZO = "c2ccccc2~1"
# Rings A and B of a flavonoid may be quinonoid, as in the bases of anthocyanidins.
_RING_A = "[#6X3]2~[#6X3]~[#6X3]~[#6X3]~[#6X3]~[#6X3]~2~1"
_RING_B = "[#6X3]3~[#6X3]~[#6X3]~[#6X3]~[#6X3]~[#6X3]~3"
# Keeps out xanthenes and dibenzopyrans, whose pyran ring has a second benzo ring.
_PYRAN = "[#6;!$(c1ccccc1)]"
# Keeps out the benzannulated spiroketals too, which are polyketides.
_NOT_SPIRO = "[#6;!x4;!$(c1ccccc1)]"
# Keeps out pterocarpans and rotenoids, in which oxygen ties the aryl ring back, and indolines.
_UNBRIDGED = "[#6;!$(*1~[#6](~c)~[#8]~c~c~1);!$(*1~[#6]~[#6]~[#8]~c~c~1);!$(*1~*~[#7]~c~c~1)]"
_BENZOYL = f"[C;!R;$(C=O)](-{_PHENYL})"
_CHALCONE_LOCANTS = f"carbonyl {_PRIMED} alpha beta 1 2 3 4 5 6"
_FAMILIES = {
    "flavonoid": (
        f"[#8]1~{_NOT_SPIRO}(-,={_RING_B})~{_PYRAN}~[#6]~{_RING_A}",
        f"1 2 {_PRIMED} 3 4 4a 5 6 7 8 8a",
    ),
    "isoflavonoid": (
        f"[#8]1~{_PYRAN}~{_UNBRIDGED}(-,:{_PHENYL})~[#6]~{_BENZO}",
        f"1 2 3 {_PRIMED} 4 4a 5 6 7 8 8a",
    ),
    # With an aryl on C-2 too it is a flavonoid, as in the 4-linked proanthocyanidins.
    # Two phenols bridged as a ketal at C-2 are a dioxocin.
    "neoflavonoid": (
        f"[#8]1~[#6;!$(*-c1ccccc1);!$(C(@Oc)@Oc)]~{_PYRAN}"
        f"~[#6;!$(*1c2ccccc2Oc2ccccc12)](-{_PHENYL})~{_BENZO}",
        f"1 2 3 4 {_PRIMED} 4a 5 6 7 8 8a",
    ),
    "homoisoflavonoid": (
        f"[#8]1~[#6;D2]~[#6](~[C;!R]-{_PHENYL})~[#6]~{_BENZO}",
        f"1 2 3 9 {_PRIMED} 4 4a 5 6 7 8 8a",
    ),
    "aurone": (
        f"[#8]1~[#6;$(*=C),$(*[OX2H])](~C-{_PHENYL})~[#6;$(*=O)]~{_BENZO}",
        f"1 2 10 {_PRIMED} 3 3a 4 5 6 7 7a",
    ),
    "chalcone": (f"{_BENZOYL}[C;!R]=[C;!R]c1ccccc1", _CHALCONE_LOCANTS),
    "dihydrochalcone": (f"{_BENZOYL}[CX4;!R][CX4,$(C=O);!R]c1ccccc1", _CHALCONE_LOCANTS),
    "pterocarpanoid": (
        f"[#8]1~[#6]~[#6]4~{_PHENYL}~[#8]~[#6]~4~{_BENZO}",
        "5 6 6a 6b 7 8 9 10 10a 11 11a 11b 1 2 3 4 4a",
    ),
    "rotenoid": (
        f"[#8]1~[#6]~[#6]4~[#8]~{_PHENYL}~[#6]~[#6]~4~{_BENZO}",
        "5 6 6a 7 7a 8 9 10 11 11a 12 12a 12b 1 2 3 4 4a",
    ),
}
_OXO = "[#6]=[#8]"
_SATURATED = "[CX4]"
_TRIGONAL = "[#6X3]"
_BENZENOID = {"1'": "c", "4a": "c"}
_CHROMAN = {"2": _SATURATED, "3": "[CX4,$(C=O)]", "4": "[CX4,$(C=O)]"}
_CHROMONE = {"2": _TRIGONAL, "3": _TRIGONAL, "4": _OXO}
# Narrower cores: the family, and the state of its atoms.
_KINDS = {
    "flavan": ("flavonoid", _BENZENOID | _CHROMAN),
    "flavanone": ("flavonoid", _BENZENOID | _CHROMAN | {"4": _OXO}),
    "flavone": ("flavonoid", _BENZENOID | _CHROMONE),
    "flavylium": ("flavonoid", {"1": "[#8+]"}),
    "isoflavan": ("isoflavonoid", _CHROMAN),
    "isoflavanone": ("isoflavonoid", _CHROMAN | {"4": _OXO}),
    "isoflavone": ("isoflavonoid", _CHROMONE),
    "neoflavan": ("neoflavonoid", {"3": _SATURATED, "4": _SATURATED}),
    "neoflavone": ("neoflavonoid", {"2": _OXO, "3": _TRIGONAL, "4": _TRIGONAL}),
    "benzylidenecoumaranone": ("aurone", {"2": _TRIGONAL}),
    "pterocarpan": ("pterocarpanoid", {"6a": _SATURATED, "11a": _SATURATED}),
    "coumestan": ("pterocarpanoid", {"6a": _TRIGONAL, "11a": _TRIGONAL}),
}
_FLAVONOLS = {
    "kaempferol": {"3", "5", "7", "4'"},
    "quercetin": {"3", "5", "7", "3'", "4'"},
    "myricetin": {"3", "5", "7", "3'", "4'", "5'"},
}


def flavonoid(molecule: Molecule, name: str) -> Search:
    """The cores of one family or kind, to narrow and decide.

    Families and their kinds: flavonoid (2-aryl-1-benzopyran): flavan, flavanone, flavone,
    flavylium; isoflavonoid (3-aryl): isoflavan, isoflavanone, isoflavone; neoflavonoid (4-aryl):
    neoflavan, neoflavone; pterocarpanoid: pterocarpan, coumestan; homoisoflavonoid; rotenoid;
    aurone (auronols too): benzylidenecoumaranone; chalcone; dihydrochalcone.
    A flavanone is a flavan too.
    The aryl ring is "1'" to "6'", and a core comes once for each way round it, so "3'" finds "5'"
    too. A chalcone's primed ring is on its "carbonyl"; then come "alpha", "beta" and ring 1-6.
    """
    return _SEARCHES[name](molecule)


def _search(name: str, molecule: Molecule) -> Search:
    if name in _FAMILIES:
        smarts, locants = _FAMILIES[name]
        return skeleton(molecule, name, smarts, locants=locants, drawn=True)
    family, states = _KINDS[name]
    search = flavonoid(molecule, family).pick(
        lambda core: all(core.has_atom(state, locant) for locant, state in states.items()),
        f"its heterocycle is not that of {with_article(name)}",
    )
    return search.called(f"{name} skeleton")


_SEARCHES = {name: perception(partial(_search, name)) for name in (*_FAMILIES, *_KINDS)}


def flavonoid_units(molecule: Molecule, *names: str) -> tuple[frozenset[int], ...]:
    """The atoms of each core of these kinds, or of any family, once. Use it to count them."""
    found = (core for name in names or _FAMILIES for core in flavonoid(molecule, name).cores)
    return tuple(dict.fromkeys(frozenset(core.atoms) for core in found))


def flavonol_residues(molecule: Molecule, name: str) -> Search:
    """The cores of kaempferol, quercetin or myricetin, with any groups but methyl on oxygen."""
    return (
        flavonoid(molecule, "flavone")
        .pick(
            lambda core: (
                set(core.positions("[#8;!$(*=*);!$(O[CH3])]"))
                == _FLAVONOLS[name]
                == set(core.positions("*")) - {"4"}
            ),
            f"not with the oxygen pattern of {name}",
        )
        .called(f"{name} residue")
    )
