"""A single atom or monoatomic cation, by its element's place in the periodic table."""

from collections.abc import Iterable

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.elements import (
    ACTINOIDS,
    ALKALI_METALS,
    ALKALINE_EARTH_METALS,
    CHALCOGENS,
    D_BLOCK,
    F_BLOCK,
    HALOGENS,
    LANTHANOIDS,
    MAIN_GROUP,
    METALLOIDS,
    METALS,
    NOBLE_GASES,
    P_BLOCK,
    PNICTOGENS,
    S_BLOCK,
    TRANSITION_ELEMENTS,
    element_verdict,
    periodic_group,
)

NONMETALS = HALOGENS | NOBLE_GASES | {"H", "C", "N", "O", "P", "S", "Se"}
PLATINUM_GROUP = ("Ru", "Rh", "Pd", "Os", "Ir", "Pt")


@series(exact=True, scope="is", rows=[
    row("CHEBI:33521", "metal atom", METALS, "metal", within="atom"),
    row("CHEBI:137980", "metalloid atom", METALLOIDS, "metalloid", within="atom"),
    row("CHEBI:25585", "nonmetal atom", NONMETALS, "non-metal", within="atom"),
    row("CHEBI:33318", "main group element atom", MAIN_GROUP, "main-group element", within="atom"),
    row("CHEBI:33559", "s-block element atom", S_BLOCK, "s-block element", within="atom"),
    row("CHEBI:33560", "p-block element atom", P_BLOCK, "p-block element", within="main group element atom"),
    row("CHEBI:27081", "transition element atom", TRANSITION_ELEMENTS, "transition element", within="metal atom"),
    row("CHEBI:33561", "d-block element atom", D_BLOCK, "d-block element", within="transition element atom"),
    row("CHEBI:33562", "f-block element atom", F_BLOCK, "f-block element", within="transition element atom"),
    row("CHEBI:22314", "alkali metal atom", ALKALI_METALS, "alkali metal", within=("s-block element atom", "main group element atom", "metal atom")),
    row("CHEBI:22313", "alkaline earth metal atom", ALKALINE_EARTH_METALS, "alkaline earth metal", within=("s-block element atom", "main group element atom", "metal atom")),
    row("CHEBI:33335", "scandium group element atom", periodic_group(3), "group 3 element", within="transition element atom"),
    row("CHEBI:33345", "titanium group element atom", periodic_group(4), "group 4 element", within="d-block element atom"),
    row("CHEBI:33347", "vanadium group element atom", periodic_group(5), "group 5 element", within="d-block element atom"),
    row("CHEBI:33350", "chromium group element atom", periodic_group(6), "group 6 element", within="d-block element atom"),
    row("CHEBI:33352", "manganese group element atom", periodic_group(7), "group 7 element", within="d-block element atom"),
    row("CHEBI:33356", "iron group element atom", periodic_group(8), "group 8 element", within="d-block element atom"),
    row("CHEBI:33358", "cobalt group element atom", periodic_group(9), "group 9 element", within="d-block element atom"),
    row("CHEBI:33362", "nickel group element atom", periodic_group(10), "group 10 element", within="d-block element atom"),
    row("CHEBI:33366", "copper group element atom", periodic_group(11), "group 11 element", within="d-block element atom"),
    row("CHEBI:33340", "zinc group element atom", periodic_group(12), "group 12 element", within="d-block element atom"),
    row("CHEBI:33317", "boron group element atom", periodic_group(13), "group 13 element", within="p-block element atom"),
    row("CHEBI:33306", "carbon group element atom", periodic_group(14), "group 14 element", within="p-block element atom"),
    row("CHEBI:33300", "pnictogen", PNICTOGENS, "pnictogen", within="p-block element atom"),
    row("CHEBI:33303", "chalcogen", CHALCOGENS, "chalcogen", within="p-block element atom"),
    row("CHEBI:24473", "halogen", HALOGENS, "halogen", within=("nonmetal atom", "p-block element atom")),
    row("CHEBI:33309", "noble gas atom", NOBLE_GASES, "noble gas", within=("nonmetal atom", "main group element atom", "main group molecular entity")),
    row("CHEBI:33319", "lanthanoid atom", LANTHANOIDS, "lanthanoid", within="transition element atom"),
    row("CHEBI:33320", "actinoid atom", ACTINOIDS, "actinoid", within="f-block element atom"),
    row("CHEBI:33365", "platinum group metal atom", PLATINUM_GROUP, "platinum group metal", within="transition element atom"),
    row("CHEBI:33313", "polonium atom", ["Po"], "polonium", within=("chalcogen", "metal atom")),
    # Ions
    row("CHEBI:16042", "halide anion", HALOGENS, "halogen", within=("monoatomic monoanion", "monovalent inorganic anion")),
    row("CHEBI:25213", "metal cation", METALS, "metal", within=("inorganic cation", "monoatomic cation")),
    row("CHEBI:60240", "divalent metal cation", METALS, "metal", within=("divalent inorganic cation", "metal cation")),
    row("CHEBI:33504", "alkali metal cation", ALKALI_METALS, "alkali metal", within="metal cation"),
    row("CHEBI:63062", "aluminium cation", ["Al"], "aluminium", within=("elemental aluminium", "metal cation")),
    row("CHEBI:39123", "calcium cation", ["Ca"], "calcium", within=("calcium molecular entity", "metal cation")),
    row("CHEBI:35172", "vanadium cation", ["V"], "vanadium", within=("elemental vanadium", "metal cation")),
    row("CHEBI:33516", "chromium cation", ["Cr"], "chromium", within=("chromium molecular entity", "metal cation")),
    row("CHEBI:25155", "manganese cation", ["Mn"], "manganese", within=("elemental manganese", "metal cation")),
    row("CHEBI:24875", "iron cation", ["Fe"], "iron", within=("metal cation", "iron molecular entity")),
    row("CHEBI:23336", "cobalt cation", ["Co"], "cobalt", within="metal cation"),
    row("CHEBI:23378", "copper cation", ["Cu"], "copper", within=("elemental copper", "metal cation")),
    row("CHEBI:37239", "molybdenum cation", ["Mo"], "molybdenum", within=("metal cation", "molybdenum molecular entity")),
    row("CHEBI:60401", "tungsten cation", ["W"], "tungsten", within=("tungsten molecular entity", "metal cation")),
    row("CHEBI:63526", "platinum cation", ["Pt"], "platinum", within=("platinum molecular entity", "metal cation")),
    row("CHEBI:33500", "uranium cation", ["U"], "uranium", within="monoatomic uranium"),
])  # fmt: skip
def classify(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    return element_verdict(molecule, symbols, noun)
