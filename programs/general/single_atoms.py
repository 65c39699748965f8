"""A single atom or monoatomic cation, by its element's place in the periodic table."""

from collections.abc import Iterable

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.elements import (
    CHALCOGENS,
    D_BLOCK,
    F_BLOCK,
    HALOGENS,
    MAIN_GROUP,
    METALLOIDS,
    METALS,
    NOBLE_GASES,
    P_BLOCK,
    S_BLOCK,
    TRANSITION_ELEMENTS,
    element_verdict,
    periodic_group,
)

NONMETALS = HALOGENS | NOBLE_GASES | {"H", "C", "N", "O", "P", "S", "Se"}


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
    row("CHEBI:33317", "boron group element atom", periodic_group(13), "group 13 element", within="p-block element atom"),
    row("CHEBI:33306", "carbon group element atom", periodic_group(14), "group 14 element", within="p-block element atom"),
    row("CHEBI:33303", "chalcogen", CHALCOGENS, "chalcogen", within="p-block element atom"),
    row("CHEBI:33313", "polonium atom", ["Po"], "polonium", within=("chalcogen", "metal atom")),
    # Ions
    row("CHEBI:25213", "metal cation", METALS, "metal", within=("inorganic cation", "monoatomic cation")),
])  # fmt: skip
def classify(molecule: Molecule, symbols: Iterable[str], noun: str) -> Verdict:
    return element_verdict(molecule, symbols, noun)
