"""Every heterocycle of a molecule by name: single rings, named skeletons, and fusions of them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.groups.units import sugar_atoms
from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.cores import cores
from molkind.chem.rings.naming import ring_name
from molkind.chem.rings.skeletons import SKELETONS
from molkind.chem.rings.systems import Ring, ring_systems, small_rings
from molkind.chem.rings.traits import Setting, State, rings_fused_to, setting_of, state_of
from molkind.chem.wording import with_article

__all__ = [
    "RingPart",
    "component_name",
    "describe_part",
    "heterocycles",
    "named_skeletons",
    "ring_fusions",
]

_SETTINGS = {
    Setting.ALONE: " with no further ring fused to it",
    Setting.MACROCYCLE: " within a macrocycle",
    Setting.CHELATE: " fused to a chelate or a cyclic phosphate",
    Setting.FUSED: " within a larger ring system",
    Setting.NAMED_SKELETON: " within a larger named skeleton",
    Setting.SUGAR: " that is part of a sugar",
}
_STATES = {State.BENZO: State.PARTLY_AROMATIC}
# A ring's size and heteroatoms.
_Kind = tuple[int, tuple[str, ...]]


class RingPart(NamedTuple):
    """A ring or skeleton. `names` has one name, or for a fusion those of its components."""

    names: tuple[str, ...]
    state: State
    setting: Setting
    atoms: frozenset[int]


def describe_part(noun: str, state: State, setting: Setting) -> str:
    """As in "an aromatic pyridine ring within a larger ring system"."""
    return with_article(f"{_STATES.get(state, state)} {noun}") + _SETTINGS[setting]


@perception
def heterocycles(molecule: Molecule) -> tuple[RingPart, ...]:
    """Each small ring with a heteroatom. A saturated one is named so: piperidine, not pyridine."""
    found = []
    for ring in small_rings(molecule):
        if ring.heteroatoms:
            state = state_of(molecule, ring.atoms)
            saturated = state is State.SATURATED
            if saturated and ring.heteroatoms == ("O",) and ring.atoms <= sugar_atoms(molecule):
                setting = Setting.SUGAR
            else:
                setting = _setting(molecule, ring.atoms)
            name = ring_name(ring.symbols, saturated=saturated)
            found.append(RingPart((name,), state, setting, ring.atoms))
    return tuple(found)


@perception
def named_skeletons(molecule: Molecule) -> tuple[RingPart, ...]:
    """Each heterocyclic skeleton of two or more rings that `SKELETONS` names."""
    return tuple(
        RingPart((name,), state_of(molecule, atoms), _setting(molecule, atoms), atoms)
        for name, atoms in _skeletons(molecule)
    )


@perception
def ring_fusions(molecule: Molecule) -> tuple[RingPart, ...]:
    """Each ring or skeleton with one more ring ortho-fused to it, if either has a heteroatom.

    Components have their unsaturated names, whatever their state. A carbocycle is benzene if it
    is aromatic, and else a cycloalkane. Two fused carbocycles of six atoms are naphthalene.
    """
    found: dict[tuple[tuple[str, str], frozenset[int]], None] = {}
    for name, atoms in _components(molecule):
        heterocyclic = any(molecule.symbols[atom] != "C" for atom in atoms)
        for ring in rings_fused_to(molecule, atoms):
            shared, union = ring.atoms & atoms, ring.atoms | atoms
            if (heterocyclic or ring.heteroatoms) and _is_bond(molecule, shared):
                found[(name, component_name(ring)), union] = None
    traits = {
        union: (state_of(molecule, union), _setting(molecule, union))
        for union in {union for _, union in found}
    }
    return tuple(RingPart(names, *traits[union], union) for names, union in found)


def _components(molecule: Molecule) -> Iterator[tuple[str, frozenset[int]]]:
    for system in ring_systems(molecule):
        if system.count > 1 and system.heteroatoms:
            yield from ((component_name(ring), ring.atoms) for ring in system.rings)
        if system.count > 2 and system.heteroatoms:
            yield from (one for one in _skeletons(molecule) if one[1] < system.atoms)
            sixes = [one.atoms for one in system.rings if one.size == 6 and not one.heteroatoms]
            for place, one in enumerate(sixes):
                pairs = (one | other for other in sixes[:place] if _is_bond(molecule, one & other))
                yield from (("naphthalene", pair) for pair in pairs)


def component_name(ring: Ring) -> str:
    """What a ring is called as a component of a fused system."""
    benzene = ring.aromatic and ring.size == 6 and not ring.heteroatoms
    return "benzene" if benzene else ring_name(ring.symbols)


def _is_bond(molecule: Molecule, atoms: frozenset[int]) -> bool:
    return len(atoms) == 2 and not atoms.isdisjoint(molecule.neighbours[min(atoms)])


def _setting(molecule: Molecule, atoms: frozenset[int]) -> Setting:
    setting = setting_of(molecule, atoms)
    if setting is Setting.FUSED and any(atoms < larger for _, larger in _skeletons(molecule)):
        return Setting.NAMED_SKELETON
    return setting


@perception
def _skeletons(molecule: Molecule) -> tuple[tuple[str, frozenset[int]], ...]:
    names: dict[str, None] = {}
    for system in ring_systems(molecule):
        if system.count > 1 and system.heteroatoms:
            kinds = sorted([(ring.size, ring.heteroatoms) for ring in system.rings])
            names.update(dict.fromkeys(_made_of(tuple(kinds))))
    found = ((name, frozenset(core.atoms)) for name in names for core in cores(molecule, name))
    return tuple(dict.fromkeys(found))


@lru_cache(4096)
def _made_of(kinds: tuple[_Kind, ...]) -> tuple[str, ...]:
    """The skeletons whose rings are all among these. Only they are worth a search."""
    available = Counter(kinds)
    return tuple(name for name, needed in _ring_kinds().items() if needed <= available)


@cache
def _ring_kinds() -> dict[str, Counter[_Kind]]:
    kinds = {}
    for name, smiles in SKELETONS.items():
        skeleton = Molecule(Chem.MolFromSmiles(smiles), smiles)
        if skeleton.elements.keys() != {"C"} and len(rings := small_rings(skeleton)) > 1:
            kinds[name] = Counter((ring.size, ring.heteroatoms) for ring in rings)
    return kinds
