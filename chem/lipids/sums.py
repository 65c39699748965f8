"""Sum compositions, as lipidomics writes them: "34:1", "O-36:2", "P-36:1" and "d34:1"."""

from collections.abc import Iterator

from molkind.chem.declaring import Fact
from molkind.chem.lipids.glycerolipids import Glycerol, glycerolipids
from molkind.chem.lipids.head_groups import based_on
from molkind.chem.lipids.sphingolipids import sphingoids
from molkind.chem.molecule import Molecule
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import listed

__all__ = [
    "ceramide_composition",
    "ceramide_sums",
    "glycerol_sums",
    "has_shorthand",
    "sum_composition",
]

# The heads that shorthand abbreviates. With a further group on one, it is another lipid.
_HEADS = (
    *("phosphate", "phosphocholine", "phosphoethanolamine", "phosphoserine", "phosphoglycerol"),
    *("phosphoinositol", "hexosyl", based_on("phosphoglycerophosphoglycerol")),
)
_ETHERS = ("", "O-", "dO-", "tO-")
_HYDROXY_GROUPS = {1: "m", 2: "d", 3: "t"}


def has_shorthand(unit: Glycerol) -> bool:
    """Whether its head, if it has one, is that of PA, PC, PE, PS, PG, PI, CL or a monohexoside."""
    return all(head.fits(_HEADS) for head in unit.heads)


def glycerol_sums(molecule: Molecule) -> Iterator[Fact | Verdict]:
    """For a series: each way to write the chains on glycerol, as (prefix, carbons, C=C bonds).

    "O-" has one ether chain. "P-" has one alk-1-enyl ether, whose first C=C is not counted.
    """
    units = glycerolipids(molecule)
    groups = [group for unit in units for group in unit.radyls]
    chains = [group.chain for group in groups if group.chain is not None]
    atoms = frozenset().union(*(unit.atoms for unit in units))
    if not chains:
        yield no("has no chain on a glycerol backbone")
    elif not all(chain.shorthands for chain in chains):
        names = listed(group.name for group in groups)
        yield no(f"has {names} on glycerol, and a sum composition counts only plain chains", atoms)
    elif not all(map(has_shorthand, units)):
        yield no(f"has {units[0].description}, a head that lipid shorthand does not cover", atoms)
    else:
        carbons = sum(chain.carbons for chain in chains)
        double_bonds = sum(chain.double_bonds for chain in chains)
        ethers = [group.kind for group in groups if group.kind != "acyl"]
        yield Fact(_on_glycerol, (_ETHERS[min(len(ethers), 3)], carbons, double_bonds), atoms)
        if ethers == ["alkenyl"]:
            yield Fact(_on_glycerol, ("P-", carbons, double_bonds - 1), atoms)


def ceramide_sums(molecule: Molecule) -> Iterator[Fact | Verdict]:
    """The same for a sphingoid base and its N-acyl group together.

    The prefix counts the hydroxy groups of both: "m", "d" or "t", and "" for more.
    """
    for unit in sphingoids(molecule):
        if unit.acyl is None:
            continue
        chains = (unit.base, unit.acyl)
        # The base bears its nitrogen and its hydroxy groups, and nothing else.
        further = len(unit.base.substituents) - 1 - len(unit.oxygens)
        foreign = further or unit.modified or set(unit.acyl.kinds) - {"hydroxy"}
        if foreign or any(chain.triple_bonds or chain.carbocyclic for chain in chains):
            yield no(f"has {unit.description}, and a sum composition counts only plain chains")
            continue
        if "L" in (unit.base.side(2), unit.base.side(3)):
            yield no(
                "has a base that is not D-erythro, as lipid shorthand takes it to be", unit.atoms
            )
            continue
        prefix = _HYDROXY_GROUPS.get(len(unit.oxygens) + unit.acyl.kinds["hydroxy"], "")
        carbons = sum(chain.carbons for chain in chains)
        double_bonds = sum(chain.double_bonds for chain in chains)
        yield Fact(_in_ceramide, (prefix, carbons, double_bonds), unit.atoms)
    yield no("has no N-acylated sphingoid base")


def sum_composition(molecule: Molecule, shorthand: str) -> Verdict:
    """For a single class: whether one of the `glycerol_sums` is this, such as "O-36:2"."""
    return _verdict(list(glycerol_sums(molecule)), shorthand, prefix_needed=True)


def ceramide_composition(molecule: Molecule, shorthand: str) -> Verdict:
    """For a single class: whether one of the `ceramide_sums` is this: "d34:1", or just "34:1"."""
    return _verdict(list(ceramide_sums(molecule)), shorthand, prefix_needed=False)


def _verdict(found: list[Fact | Verdict], shorthand: str, *, prefix_needed: bool) -> Verdict:
    facts = [fact for fact in found if isinstance(fact, Fact)]
    for describe, (prefix, carbons, double_bonds), atoms in facts:
        prefixes = (prefix,) if prefix_needed else (prefix, "")
        if any(shorthand == f"{one}{carbons}:{double_bonds}" for one in prefixes):
            return yes(f"has {describe(prefix, carbons, double_bonds)}", atoms)
    if facts:
        return no(f"has {facts[0].describe(*facts[0].values)}, not {shorthand}", facts[0].atoms)
    return next(refusal for refusal in found if isinstance(refusal, Verdict))


def _on_glycerol(prefix: str, carbons: int, double_bonds: int) -> str:
    return f"chains on glycerol that add up to {prefix}{carbons}:{double_bonds}"


def _in_ceramide(prefix: str, carbons: int, double_bonds: int) -> str:
    return f"a sphingoid base and N-acyl group that add up to {prefix}{carbons}:{double_bonds}"
