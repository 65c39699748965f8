"""What each class of lipid shorthand has besides its chains, by the names that pygoslin gives."""

_PHOSPHATE = "P(=O)(O)O"
_CHOLINE = "P(=O)([O-])OCC[N+](C)(C)C"
_INOSITOL = _PHOSPHATE + "C1C(O)C(O{})C(O{})C(O{})C1O"
_HEXOSE = "C1OC(CO)C(O)C(O)C1O"
_DIHEXOSE = "C1OC(CO)C(OC2OC(CO)C(O)C(O{})C2O)C(O)C1O"
_GLUCOSE = "[C@@H]1O[C@H](CO)[C@@H](O{})[C@H](O)[C@H]1O"
_GALACTOSE = "[C@@H]2O[C@H](CO{})[C@H](O)[C@H](O)[C@H]2O"
_SULFOQUINOVOSE = "C1OC(CS(=O)(=O)O)C(O)C(O)C1O"


def _inositols(*phosphorylated: str) -> tuple[str, ...]:
    return tuple(
        _INOSITOL.format(*(_PHOSPHATE * (carbon in some) for carbon in "345"))
        for some in phosphorylated
    )


# What is on glycerol's third oxygen. Where there are several, the shorthand allows each.
_GLYCEROL_HEADS = {
    "PA LPA": (_PHOSPHATE,),
    "PC LPC": (_CHOLINE,),
    "PE LPE": (_PHOSPHATE + "CCN",),
    "MMPE LMMPE PE-NMe": (_PHOSPHATE + "CCNC",),
    "DMPE LDMPE PE-NMe2": (_PHOSPHATE + "CCN(C)C",),
    "PS LPS": (_PHOSPHATE + "CC(N)C(=O)O",),
    "PG LPG": (_PHOSPHATE + "CC(O)CO",),
    "PGP": (_PHOSPHATE + "CC(O)CO" + _PHOSPHATE,),
    "PEt": (_PHOSPHATE + "CC",),
    "PMeOH": (_PHOSPHATE + "C",),
    "PI LPI": _inositols(""),
    "PIP": _inositols("3", "4", "5"),
    "PIP2": _inositols("34", "35", "45"),
    "PIP3 PIP3(3',4',5')": _inositols("345"),
    **{f"PIP({one}')": _inositols(one) for one in "345"},
    **{f"PIP2({two[0]}',{two[1]}')": _inositols(two) for two in ("34", "35", "45")},
    "CDPDAG LCDPDAG": (_PHOSPHATE * 2 + "C[C@H]1O[C@@H](n2ccc(N)nc2=O)[C@H](O)[C@@H]1O",),
    "MGDG MGMG": (_GALACTOSE.format(""),),
    "DGDG DGMG": (_GALACTOSE.format("[C@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O"),),
    "SQDG SQMG": (_SULFOQUINOVOSE,),
}
_GLYCEROL = "C(O{})C(O{})CO"
_COENZYME_A = (
    "CC(C)(COP(=O)(O)OP(=O)(O)OC[C@H]1O[C@@H](n2cnc3c(N)ncnc32)[C@H](O)[C@@H]1OP(=O)(O)O)"
    "[C@@H](O)C(=O)NCCC(=O)NCCS{}"
)
# A sterol's side chains, by carbons and double bonds, and then its rings with a 5-ene or a 7-ene.
_SIDE_CHAINS = {
    "27:1": ("CC(C)CCC",),
    "27:2": ("CC(C)=CCC", "CC(C)C/C=C/"),
    "28:1": ("CC(C)C(C)CC",),
    "28:2": ("CC(C)C(=C)CC", "CC(C)C(C)/C=C/"),
    "29:1": ("CC(C)C(CC)CC",),
    "29:2": ("CC(C)C(=CC)CC", "CC(C)C(CC)/C=C/"),
}
_STEROL_RINGS = (
    "C(C)C1CCC2C3CC=C4CC(O{})CCC4(C)C3CCC12C",
    "C(C)C1CCC2C3=CCC4CC(O{})CCC4(C)C3CCC12C",
)
_STEROLS = {
    size: tuple(side + rings for side in sides for rings in _STEROL_RINGS)
    for size, sides in _SIDE_CHAINS.items()
}
_CHOLESTEROL = "CC(C)CCC[C@@H](C)[C@H]1CC[C@H]2[C@@H]3CC=C4C[C@@H](O{})CC[C@]4(C)[C@H]3CC[C@]12C"


def _by_class(table: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    return {name: forms for names, forms in table.items() for name in names.split()}


# SMILES with {} for each place that holds a chain or, if there are too few chains, hydrogen.
FRAMES = _by_class(
    {
        **{
            names: tuple(_GLYCEROL + one for one in heads)
            for names, heads in _GLYCEROL_HEADS.items()
        },
        "MG DG TG": (_GLYCEROL + "{}",),
        "CL LCL DLCL": (f"{_GLYCEROL}{_PHOSPHATE}CC(O)CO{_PHOSPHATE}CC(O{{}})CO{{}}",),
        "BMP": (f"C(O{{}})C(O)CO{_PHOSPHATE}CC(O)CO{{}}",),
        "FA FOH": ("O{}",),
        "FAL": ("[H]{}",),
        "WE": ("O({}){}",),
        "CAR": ("[O-]C(=O)CC(C[N+](C)(C)C)O{}",),
        "CE": (_CHOLESTEROL,),
        "CoA": (_COENZYME_A,),
        "NAE": ("OCCN{}",),
        "NAT": ("OS(=O)(=O)CCN{}",),
    }
)
FRAMES |= {
    name: forms for size, forms in _STEROLS.items() for name in (f"SE {size}", f"ST {size};O")
}
# The classes whose first chain is an alcohol's.
ALCOHOLS = ("FOH", "WE")
# What is on a sphingoid base's first oxygen.
SPHINGOID_HEADS = _by_class(
    {
        "Cer SPB": ("",),
        "CerP SPBP": (_PHOSPHATE,),
        "SM LSM": (_CHOLINE,),
        "EPC": (_PHOSPHATE + "CCN",),
        "IPC LIPC": _inositols(""),
        "HexCer LHexCer": (_GLUCOSE.format(""), _GALACTOSE.format("")),
        "GlcCer LGlcCer": (_GLUCOSE.format(""),),
        "GalCer LGalCer": (_GALACTOSE.format(""),),
        "LacCer": (_GLUCOSE.format(_GALACTOSE.format("")),),
        "Hex2Cer LHex2Cer": (_DIHEXOSE.format(""),),
        "Hex3Cer LHex3Cer GB3": (_DIHEXOSE.format(_HEXOSE.replace("1", "3")),),
        "SHexCer SulfoGalCer": ("C1OC(CO)C(O)C(OS(=O)(=O)O)C1O",),
        "GM3 Hex2NeuAcCer": (_DIHEXOSE.format("C3(C(=O)O)CC(O)C(NC(C)=O)C(C(O)C(O)CO)O3"),),
    }
)
