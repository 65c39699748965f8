"""Finds the main chain among the carbons that are joined to a first one."""

from molkind.chem.molecule import Molecule, perception


def carbon_layers(molecule: Molecule, start: int, link: int | None) -> list[list[int]]:
    """The carbons at each distance from `start`, by C-C bonds that do not pass through `link`."""
    bonded = _carbon_neighbours(molecule)
    seen = {start, link}
    layers = [[start]]
    for layer in layers:
        following = []
        for carbon in layer:
            for atom in bonded.get(carbon, ()):
                if atom not in seen:
                    seen.add(atom)
                    following.append(atom)
        if following:
            layers.append(following)
    return layers


def main_chain(molecule: Molecule, layers: list[list[int]]) -> tuple[int, ...]:
    """The best path through the layers, judged by chemistry so that atom order plays no part."""
    bonded, hetero = _carbon_neighbours(molecule), heteroatoms(molecule)
    multiple = set(molecule.matches("C=,#C", unique=False))
    # Each carbon's best path has: multiple bonds, heteroatoms, branches, and then its rank.
    scores = {layers[0][0]: (0, 0, 0, 0)}
    parents = {}
    for layer in layers[1:]:
        keys = {}
        for atom in layer:
            (bonds, groups, forks, rank), parents[atom] = max(
                ((scores[up][0] + ((up, atom) in multiple), *scores[up][1:]), up)
                for up in bonded[atom]
                if up in scores
            )
            borne = sorted(
                (molecule.symbols[other], len(molecule.neighbours[other]))
                for other in hetero.get(atom, ())
            )
            hydrogens = molecule.atom(atom).GetTotalNumHs() if len(layer) > 1 else 0
            total = (bonds, groups + len(borne), forks + len(bonded[atom]))
            keys[atom] = (total, rank, tuple(borne), -hydrogens)
        ranks = {key: rank for rank, key in enumerate(sorted(set(keys.values())))}
        scores = {atom: (*key[0], ranks[key]) for atom, key in keys.items()}
    path = [max(scores, key=scores.__getitem__)]
    while path[-1] in parents:
        path.append(parents[path[-1]])
    return tuple(reversed(path))


@perception
def _carbon_neighbours(molecule: Molecule) -> dict[int, list[int]]:
    return _grouped(molecule.matches("[#6]~[#6]", unique=False))


@perception
def heteroatoms(molecule: Molecule) -> dict[int, list[int]]:
    """The heteroatoms on each carbon that has any."""
    return _grouped(molecule.matches("[#6]~[!#6;!#1]", unique=False))


def _grouped(pairs: tuple[tuple[int, ...], ...]) -> dict[int, list[int]]:
    grouped: dict[int, list[int]] = {}
    for carbon, atom in pairs:
        grouped.setdefault(carbon, []).append(atom)
    return grouped
