"""Names of single rings: the usual name where there is one, else the Hantzsch-Widman name."""

from collections import Counter
from functools import lru_cache
from itertools import permutations

from molkind.chem.wording import number

__all__ = ["isomers", "ring_name"]

# In order of seniority.
_PREFIXES = {
    "O": "ox",
    "S": "thi",
    "Se": "selen",
    "Te": "tellur",
    "N": "az",
    "P": "phosph",
    "As": "ars",
    "Si": "sil",
    "B": "bor",
}
_SENIORITY = {symbol: rank for rank, symbol in enumerate(_PREFIXES)}
_MULTIPLIERS = ("", "di", "tri", "tetra", "penta", "hexa", "hepta", "octa")
# By size: the alkane's root, then the unsaturated and the saturated ending of a heterocycle.
_STEMS = {
    3: ("prop", "irene", "irane"),
    4: ("but", "ete", "etane"),
    5: ("pent", "ole", "olane"),
    6: ("hex", "ine", "ane"),
    7: ("hept", "epine", "epane"),
    8: ("oct", "ocine", "ocane"),
}
_WITH_NITROGEN = {
    "irene": "irine",
    "irane": "iridine",
    "etane": "etidine",
    "olane": "olidine",
    "ane": "inane",
}
_USUAL = {
    "oxole": "furan",
    "thiole": "thiophene",
    "selenole": "selenophene",
    "tellurole": "tellurophene",
    "azole": "pyrrole",
    "azolidine": "pyrrolidine",
    "1,2-diazole": "pyrazole",
    "1,2-diazolidine": "pyrazolidine",
    "1,3-diazole": "imidazole",
    "1,3-diazolidine": "imidazolidine",
    "1,2,3,4-tetrazole": "tetrazole",
    "oxine": "pyran",
    "thiine": "thiopyran",
    "azine": "pyridine",
    "azinane": "piperidine",
    "1,2-diazine": "pyridazine",
    "1,3-diazine": "pyrimidine",
    "1,4-diazine": "pyrazine",
    "1,4-diazinane": "piperazine",
    "1,4-oxazinane": "morpholine",
    "1,4-thiazinane": "thiomorpholine",
}


@lru_cache(4096)
def ring_name(symbols: tuple[str, ...], *, saturated: bool = False) -> str:
    """The name of a ring of three to eight atoms, from their symbols in the order of the ring.

    A heterocycle is named as unsaturated unless asked otherwise, a carbocycle always as its alkane.
    """
    size = len(symbols)
    root, *endings = _STEMS[size]
    counts = Counter(symbol for symbol in symbols if symbol != "C")
    if not counts:
        return f"cyclo{root}ane"
    if not counts.keys() <= _PREFIXES.keys():
        return f"{number(size)}-membered heterocyclic"
    ending = endings[saturated]
    if "N" in counts:
        ending = _WITH_NITROGEN.get(ending, ending)
    name = ""
    for symbol in sorted(counts, key=_SENIORITY.__getitem__):
        part = _MULTIPLIERS[counts[symbol] - 1] + _PREFIXES[symbol]
        name += ("a" if name else "") + part
    name = (name + ending).replace("aa", "a").replace("ao", "o")
    if counts.total() > 1:
        name = f"{','.join(map(str, _locants(symbols)))}-{name}"
    return _USUAL.get(name, name)


def isomers(size: int, *heteroatoms: str, saturated: bool = False) -> frozenset[str]:
    """The names of all rings with these heteroatoms: `isomers(5, "N", "O")` are the oxazoles."""
    first, *others = *heteroatoms, *["C"] * (size - len(heteroatoms))
    orders = set(permutations(others))
    return frozenset(ring_name((first, *order), saturated=saturated) for order in orders)


def _locants(symbols: tuple[str, ...]) -> list[int]:
    """The senior heteroatom is 1; then the set of locants is lowest, then those of the senior."""
    numberings = []
    for way in (symbols, symbols[::-1]):
        for start in range(len(way)):
            turned = way[start:] + way[:start]
            placed = [(_SENIORITY[one], at) for at, one in enumerate(turned, 1) if one != "C"]
            if min(placed)[1] == 1:
                numberings.append(([at for _, at in placed], [at for _, at in sorted(placed)]))
    return min(numberings)[1]
