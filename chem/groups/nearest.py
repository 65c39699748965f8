"""Why a group is missing: what the molecule has in its place. It is worked out only on demand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rdkit import Chem

from molkind.chem.composition.elements import composition, element_name, named_elements
from molkind.chem.groups.nitrogen import nitrogen_kinds
from molkind.chem.molecule import Match, Molecule
from molkind.chem.patterns import query
from molkind.chem.verdict import Verdict, no
from molkind.chem.wording import counted, listed, with_article

__all__: list[str] = []

_MOST_LISTED = 3
# The first pattern that holds an oxygen or sulfur atom names it.
_GROUPS = {
    "carboxy group": "C(=O)[OH]",
    "carboxylate group": "C(=O)[O-]",
    "anhydride group": "O=[#6][#8][#6]=O",
    "ester group": "[#6](=O)[#8][#6]",
    "thioester group": "[#6](=O)[#16]",
    "amide group": "[#6](=O)[#7]",
    "aldehyde group": "[C;!H0]=O",
    "ketone group": "[#6;$(*([#6])[#6])]=O",
    "phosphate group": "P(=O)(O)(O)O",
    "sulfate group": "S(=O)(=O)(O)O",
    "sulfonyl group": "S(=O)=O",
    "nitro group": "[N+](=O)[O-]",
    "hydroxy group": "[OH][#6]",
    "acetal group": "[CX4]([OX2])[OX2]",
    "ether linkage": "O([#6])[#6]",
    "thiol group": "[SH][#6]",
    "sulfide linkage": "[SX2]([#6])[#6]",
}


class _NearMiss(NamedTuple):
    """The first atoms of a pattern, matched by element alone, and the one that does not fit."""

    atoms: Match
    misfits: int
    differing: int


def why_no_group(molecule: Molecule, wanted: str, patterns: Sequence[str]) -> Verdict:
    """A no that names the nearest thing to a match, or else the groups that there are."""
    needed = with_article(wanted)
    misses = [miss for smarts in patterns for miss in _near_misses(molecule, smarts)]
    if misses:
        nearest = min(misses, key=lambda miss: (miss.misfits - len(miss.atoms), miss))
        return no(f"has {_described(molecule, nearest)}, not {needed}", nearest.atoms)
    heteroatoms = molecule.find("[!#6;!#1]")
    if not heteroatoms:
        elements = named_elements(composition(molecule))
        return no(f"consists of {elements}, with nothing like {needed}", molecule.atoms)
    names = sorted({_group_at(molecule, atom) for atom in heteroatoms})
    others = ["other groups"] * (len(names) > _MOST_LISTED)
    found = listed([*map(with_article, names[:_MOST_LISTED]), *others])
    return no(f"has {found}, but nothing like {needed}", heteroatoms)


def _near_misses(molecule: Molecule, smarts: str) -> Iterator[_NearMiss]:
    """Matches of the longest start of the pattern that the molecule has."""
    pattern = query(smarts)
    fitting = [molecule.anchors(atom.GetSmarts()) for atom in pattern.GetAtoms()]
    for start in _loosened_starts(smarts):
        if matches := molecule.mol.GetSubstructMatches(start, uniquify=False):
            break
    else:
        return
    size = len(matches[0])
    # Where the start fits, the fault lies at the atom that should bear the next one.
    bearer = size - 1
    if size < len(fitting):
        bearer = min(bearer, *(one.GetIdx() for one in pattern.GetAtomWithIdx(size).GetNeighbors()))
    for match in matches:
        if any(molecule.symbols[atom] not in ("C", "H") for atom in match):
            misfits = [atom for atom, fit in zip(match, fitting, strict=False) if atom not in fit]
            yield _NearMiss(match, len(misfits), misfits[0] if misfits else match[bearer])


@cache
def _loosened_starts(smarts: str) -> list[Chem.Mol]:
    """The pattern with only its elements and bonds, then that less its last atom, and so on."""
    loose = Chem.RWMol(query(smarts))
    for atom in query(smarts).GetAtoms():
        if element := atom.GetAtomicNum():
            loose.ReplaceAtom(atom.GetIdx(), Chem.AtomFromSmarts(f"[#{element}]"))
    starts = []
    while loose.GetNumAtoms():
        starts.append(loose.GetMol())
        loose.RemoveAtom(loose.GetNumAtoms() - 1)
    return starts


def _described(molecule: Molecule, miss: _NearMiss) -> str:
    """As in "a hydroxy group whose carbon has two carbon neighbours and one hydrogen"."""
    symbols, differing = molecule.symbols, miss.differing
    heteroatoms = [atom for atom in miss.atoms if symbols[atom] not in ("C", "H")]
    close = [atom for atom in (differing, *molecule.neighbours[differing]) if atom in heteroatoms]
    atom = molecule.atom(differing)
    shown = heteroatoms if symbols[differing] == "C" else ()
    bonded = Counter(symbols[one] for one in molecule.neighbours[differing] if one not in shown)
    traits = [counted(count, f"{element_name(one)} neighbour") for one, count in bonded.items()]
    hydrogens = atom.GetTotalNumHs()
    traits = [*sorted(traits), counted(hydrogens, "hydrogen") if hydrogens else "no hydrogen"]
    if charge := atom.GetFormalCharge():
        traits.append(f"a {'positive' if charge > 0 else 'negative'} charge")
    place = "aromatic " if atom.GetIsAromatic() else "ring " if atom.IsInRing() else ""
    name = place + element_name(symbols[differing])
    group = _group_at(molecule, (close or heteroatoms)[0])
    if differing in heteroatoms and group.endswith(" atom"):
        return f"{with_article(group)} with {listed(traits)}"
    link = f"whose {name}" if close else f"near {with_article(name)} that"
    return f"{with_article(group)} {link} has {listed(traits)}"


def _group_at(molecule: Molecule, atom: int) -> str:
    """The name of the group that a heteroatom belongs to."""
    for name, smarts in _GROUPS.items():
        if atom in molecule.find(smarts):
            return name
    kind = nitrogen_kinds(molecule).get(atom, "other")
    if kind == "other":
        return f"{element_name(molecule.symbols[atom])} atom"
    return "aromatic nitrogen atom" if kind == "aromatic" else f"{kind} group"
