"""Benzene rings by one kind of group, and how many of it one ring bears."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, row, series
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import benzene
from molkind.chem.rings.substituents import SUBSTITUENTS
from molkind.chem.wording import counted

# The groups that name a family, by their first atom.
GROUPS = {
    "F": ("fluoro",), "Cl": ("chloro",), "Br": ("bromo",),
    "O": ("hydroxy", "methoxy", "acetoxy"),
    "N": ("amino", "acylamino", "ureido", "nitro", "phenylazo"),
    "C": ("methyl", "trifluoromethyl", "carboxymethyl", "formyl", "carboxy", "carboxylic ester", "carboxamide"),
}  # fmt: skip


def describe(group: str, count: int, fused: bool) -> str:
    bearing = f" that bears {counted(count, f'{group} group')}" if group else ""
    return f"a {'fused ' * fused}benzene ring{bearing}"


@series(exact=True, scope="contains", within="organic aromatic compound", screen="c1ccccc1", rows=[
    row("CHEBI:22712", "benzenes", "", ANY, False),
    # Halogens
    row("CHEBI:35496", "fluorobenzenes", "fluoro", ANY, False),
    row("CHEBI:83575", "monofluorobenzenes", "fluoro", 1, False),
    row("CHEBI:38582", "difluorobenzene", "fluoro", 2, False),
    row("CHEBI:83576", "trifluorobenzene", "fluoro", 3, False),
    row("CHEBI:85066", "tetrafluorobenzene", "fluoro", 4, False),
    row("CHEBI:85065", "pentafluorobenzenes", "fluoro", 5, False),
    row("CHEBI:23132", "chlorobenzenes", "chloro", ANY, False),
    row("CHEBI:83403", "monochlorobenzenes", "chloro", 1, False),
    row("CHEBI:23697", "dichlorobenzene", "chloro", 2, False),
    row("CHEBI:27096", "trichlorobenzene", "chloro", 3, False),
    row("CHEBI:26888", "tetrachlorobenzene", "chloro", 4, ANY),
    row("CHEBI:83390", "pentachlorobenzenes", "chloro", 5, False),
    row("CHEBI:37149", "bromobenzenes", "bromo", ANY, False),
    row("CHEBI:37147", "dibromobenzene", "bromo", 2, False),
    # Oxygen
    row("CHEBI:33853", "phenols", "hydroxy", ANY, ANY),
    row("CHEBI:33570", "benzenediols", "hydroxy", 2, ANY),
    row("CHEBI:22707", "benzenetriol", "hydroxy", 3, ANY),
    row("CHEBI:51683", "methoxybenzenes", "methoxy", ANY, False),
    row("CHEBI:51681", "dimethoxybenzene", "methoxy", 2, False),
    row("CHEBI:140310", "phenyl acetates", "acetoxy", ANY, False),
    # Nitrogen
    row("CHEBI:22562", "anilines", "amino", ANY, False),
    row("CHEBI:13248", "anilide", "acylamino", ANY, False),
    row("CHEBI:134043", "phenylureas", "ureido", ANY, False),
    row("CHEBI:22682", "azobenzenes", "phenylazo", ANY, False),
    # Carbon
    row("CHEBI:27024", "toluenes", "methyl", 1, False),
    row("CHEBI:83565", "(trifluoromethyl)benzenes", "trifluoromethyl", ANY, False),
    row("CHEBI:25978", "phenylacetic acids", "carboxymethyl", ANY, False, within="monocarboxylic acid"),
    row("CHEBI:22698", "benzaldehydes", "formyl", ANY, False),
    row("CHEBI:22723", "benzoic acids", "carboxy", ANY, False),
    row("CHEBI:36054", "benzoate ester", "carboxylic ester", ANY, False),
    row("CHEBI:22702", "benzamides", "carboxamide", ANY, False),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    symbols, neighbours = molecule.symbols, molecule.neighbours
    for core in benzene(molecule).cores:
        fused = not is_free(core)
        yield Fact(describe, ("", 1, fused), core.atoms)
        elements = {
            symbols[one] for atom in core.atoms for one in neighbours[atom] if one not in core.atoms
        }
        for symbol in sorted(elements):
            for name in GROUPS.get(symbol, ()):
                if molecule.has(SUBSTITUENTS[name]) and (found := core.groups(SUBSTITUENTS[name])):
                    atoms = frozenset(core.atoms).union(*found.values())
                    yield Fact(describe, (name, len(found), fused), atoms)
