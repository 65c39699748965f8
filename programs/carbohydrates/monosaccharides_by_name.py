"""Free monosaccharides by their identity, in any ring or open form."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import free_sugars


def describe(name: str, side: str | None) -> str:
    return f"the structure and configuration of {f'{side}-' if side else ''}{name}"


@series(exact=True, scope="is", within="carbohydrate", rows=[
    row("CHEBI:33946", "erythrose", "erythrose", ANY, within="aldotetrose"),
    row("CHEBI:33942", "ribose", "ribose", ANY, within="aldopentose"),
    row("CHEBI:16988", "D-ribose", "ribose", "D", within="ribose"),
    row("CHEBI:46997", "L-ribose", "ribose", "L", within="ribose"),
    row("CHEBI:22599", "arabinose", "arabinose", ANY, within="aldopentose"),
    row("CHEBI:17108", "D-arabinose", "arabinose", "D", within="arabinose"),
    row("CHEBI:30849", "L-arabinose", "arabinose", "L", within="arabinose"),
    row("CHEBI:18222", "xylose", "xylose", ANY, within="aldopentose"),
    row("CHEBI:65327", "D-xylose", "xylose", "D", within="xylose"),
    row("CHEBI:65328", "L-xylose", "xylose", "L", within="xylose"),
    row("CHEBI:25097", "lyxose", "lyxose", ANY, within="aldopentose"),
    row("CHEBI:62318", "D-lyxose", "lyxose", "D", within="lyxose"),
    row("CHEBI:62320", "L-lyxose", "lyxose", "L", within="lyxose"),
    row("CHEBI:37690", "allose", "allose", ANY, within="aldohexose"),
    row("CHEBI:17393", "D-allose", "allose", "D", within=("allose", "D-aldohexose")),
    row("CHEBI:37747", "L-allose", "allose", "L", within="allose"),
    row("CHEBI:37708", "altrose", "altrose", ANY, within="aldohexose"),
    row("CHEBI:28385", "D-altrose", "altrose", "D", within=("altrose", "D-aldohexose")),
    row("CHEBI:149543", "L-altrose", "altrose", "L", within="altrose"),
    row("CHEBI:17234", "glucose", "glucose", ANY, within="aldohexose"),
    row("CHEBI:17634", "D-glucose", "glucose", "D", within=("glucose", "D-aldohexose")),
    row("CHEBI:37624", "L-glucose", "glucose", "L", within="glucose"),
    row("CHEBI:37684", "mannose", "mannose", ANY, within="aldohexose"),
    row("CHEBI:16024", "D-mannose", "mannose", "D", within=("mannose", "D-aldohexose")),
    row("CHEBI:37676", "L-mannose", "mannose", "L", within="mannose"),
    row("CHEBI:37691", "gulose", "gulose", ANY, within="aldohexose"),
    row("CHEBI:27611", "D-gulose", "gulose", "D", within=("gulose", "D-aldohexose")),
    row("CHEBI:37698", "L-gulose", "gulose", "L", within="gulose"),
    row("CHEBI:37709", "idose", "idose", ANY, within="aldohexose"),
    row("CHEBI:28014", "D-idose", "idose", "D", within=("idose", "D-aldohexose")),
    row("CHEBI:86060", "L-idose", "idose", "L", within="idose"),
    row("CHEBI:28260", "galactose", "galactose", ANY, within="aldohexose"),
    row("CHEBI:12936", "D-galactose", "galactose", "D", within=("galactose", "D-aldohexose")),
    row("CHEBI:37618", "L-galactose", "galactose", "L", within="galactose"),
    row("CHEBI:37710", "talose", "talose", ANY, within="aldohexose"),
    row("CHEBI:28458", "D-talose", "talose", "D", within=("talose", "D-aldohexose")),
    row("CHEBI:86056", "L-talose", "talose", "L", within="talose"),
    row("CHEBI:33951", "psicose", "psicose", ANY, within="ketohexose"),
    row("CHEBI:28757", "fructose", "fructose", ANY, within="ketohexose"),
    row("CHEBI:15824", "D-fructose", "fructose", "D", within="fructose"),
    row("CHEBI:28120", "L-fructose", "fructose", "L", within="fructose"),
    row("CHEBI:27922", "sorbose", "sorbose", ANY, within="ketohexose"),
    row("CHEBI:17317", "D-sorbose", "sorbose", "D", within="sorbose"),
    row("CHEBI:17266", "L-sorbose", "sorbose", "L", within="sorbose"),
    row("CHEBI:33954", "tagatose", "tagatose", ANY, within="ketohexose"),
    row("CHEBI:16443", "D-tagatose", "tagatose", "D", within="tagatose"),
    row("CHEBI:33984", "fucose", "fucose", ANY, within="deoxyhexose"),
    row("CHEBI:28847", "D-fucose", "fucose", "D", within="fucose"),
    row("CHEBI:18287", "L-fucose", "fucose", "L", within="fucose"),
    row("CHEBI:26546", "rhamnose", "rhamnose", ANY, within="deoxyhexose"),
    row("CHEBI:63150", "D-rhamnose", "rhamnose", "D", within="rhamnose"),
    row("CHEBI:62345", "L-rhamnose", "rhamnose", "L", within="rhamnose"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in free_sugars(molecule):
        if sugar.form != "anhydro":
            yield Fact(describe, (sugar.name, sugar.series), sugar.atoms)
    yield no("is not one free sugar with a potential carbonyl group")
