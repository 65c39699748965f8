"""Names of monosaccharides, from their Fischer projections and what each carbon bears."""

from collections.abc import Mapping

__all__: list[str] = []

# The D series, from the top down: R for a group on the right.
_D_PREFIXES = {
    "R": "glycero",
    "RR": "erythro",
    "LR": "threo",
    "RRR": "ribo",
    "LRR": "arabino",
    "RLR": "xylo",
    "LLR": "lyxo",
    "RRRR": "allo",
    "LRRR": "altro",
    "RLRR": "gluco",
    "LLRR": "manno",
    "RRLR": "gulo",
    "LRLR": "ido",
    "RLLR": "galacto",
    "LLLR": "talo",
}
_MIRROR = str.maketrans("RL", "LR")
_KETOSES = {
    "glycero": "erythrulose",
    "erythro": "ribulose",
    "threo": "xylulose",
    "ribo": "psicose",
    "arabino": "fructose",
    "xylo": "sorbose",
    "lyxo": "tagatose",
    "altro": "sedoheptulose",
}
_SIZES = {3: "tri", 4: "tetr", 5: "pent", 6: "hex", 7: "hept", 8: "oct", 9: "non", 10: "dec"}
_ENDINGS = {
    "aldose": "ose",
    "ketose": "ulose",
    "alditol": "itol",
    "aldonic acid": "onic acid",
    "ketoaldonic acid": "ulosonic acid",
    "uronic acid": "uronic acid",
    "aldaric acid": "aric acid",
}
_MULTIPLIERS = ("", "", "di", "tri", "tetra", "penta", "hexa", "hepta", "octa", "nona", "deca")
_TRIVIAL = {
    "glycerose": "glyceraldehyde",
    "triose": "glyceraldehyde",
    "triulose": "glycerone",
    "glyceritol": "glycerol",
    "triitol": "glycerol",
    "glyceronic acid": "glyceric acid",
    "trionic acid": "glyceric acid",
    "2-amino-2-deoxyglucose": "glucosamine",
    "2-amino-2-deoxygalactose": "galactosamine",
    "2-amino-2-deoxymannose": "mannosamine",
    "3-amino-3-deoxyglucose": "kanosamine",
    "1-amino-1-deoxyfructose": "fructosamine",
    "6-deoxymannose": "rhamnose",
    "6-deoxygalactose": "fucose",
    "6-deoxyglucose": "quinovose",
    "6-deoxymannonic acid": "rhamnonic acid",
    "6-deoxygalactonic acid": "fuconic acid",
    "2-deoxy-erythro-pentose": "2-deoxyribose",
    "2,6-dideoxy-ribo-hexose": "digitoxose",
    "3,6-dideoxy-ribo-hexose": "paratose",
    "3-deoxy-manno-octulosonic acid": "Kdo",
}


def prefix(sides: str) -> str | None:
    """The configurational prefix of one to four centres; None if one of them is unknown."""
    return _D_PREFIXES.get(sides) or _D_PREFIXES.get(sides.translate(_MIRROR))


def parent(kind: str, size: int, configuration: str | None, *, whole: bool) -> str:
    """The name without modifications: "glucitol", or "ribo-hexose" where centres are lost."""
    generic = _SIZES.get(size, "glyc") + _ENDINGS[kind]
    if configuration is None:
        return _TRIVIAL.get(generic, generic)
    keto = kind.startswith("keto")
    if whole and size - 2 - keto <= 4:
        if not keto:
            name = configuration[:-1] + _ENDINGS[kind]
            return _TRIVIAL.get(name, name)
        if kind == "ketose" and configuration in _KETOSES:
            return _KETOSES[configuration]
    return f"{configuration}-{generic}"


def modified(name: str, changes: Mapping[str, tuple[int, ...]]) -> str:
    """The name with prefixes such as "2-amino-2-deoxy", or its trivial name."""
    prefixes = "-".join(
        f"{','.join(map(str, locants))}-{_MULTIPLIERS[len(locants)]}{change}"
        for change, locants in sorted(changes.items())
        if locants
    )
    full = prefixes + ("-" if prefixes and "-" in name else "") + name
    return _TRIVIAL.get(full, full)
