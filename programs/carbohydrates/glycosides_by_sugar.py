"""Glycosides by the sugar that oxygen binds: its identity, D or L, anomer and ring size."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.sugars.carbohydrates import glycoside_residues


def describe(name: str, side: str | None, anomer: str | None, form: str) -> str:
    labels = "".join(f"{label}-" for label in (anomer, side) if label)
    return f"glycosidically bound {labels}{name} in the {form} form"


@series(exact=True, scope="contains", within="glycosyl compound", rows=[
    row("CHEBI:24278", "glucoside", "glucose", ANY, ANY, ANY, within="hexoside"),
    row("CHEBI:60979", "alpha-glucoside", "glucose", ANY, "alpha", ANY, within="glucoside"),
    row("CHEBI:60980", "beta-glucoside", "glucose", ANY, "beta", ANY, within="glucoside"),
    row("CHEBI:35436", "D-glucoside", "glucose", "D", ANY, ANY, within="glucoside"),
    row("CHEBI:22798", "beta-D-glucoside", "glucose", "D", "beta", ANY, within=("D-glucoside", "beta-glucoside")),
    row("CHEBI:71352", "L-glucoside", "glucose", "L", ANY, ANY, within="glucoside"),
    row("CHEBI:75759", "beta-L-glucoside", "glucose", "L", "beta", ANY, within=("L-glucoside", "beta-glucoside")),
    row("CHEBI:24163", "galactoside", "galactose", ANY, ANY, ANY, within="hexoside"),
    row("CHEBI:20961", "D-galactoside", "galactose", "D", ANY, ANY, within="galactoside"),
    row("CHEBI:46953", "alpha-D-galactoside", "galactose", "D", "alpha", ANY, within="D-galactoside"),
    row("CHEBI:28034", "beta-D-galactoside", "galactose", "D", "beta", ANY, within="D-galactoside"),
    row("CHEBI:75775", "beta-L-galactoside", "galactose", "L", "beta", ANY, within="galactoside"),
    row("CHEBI:25169", "mannoside", "mannose", ANY, ANY, ANY, within="hexoside"),
    row("CHEBI:27535", "alpha-D-mannoside", "mannose", "D", "alpha", ANY, within="mannoside"),
    row("CHEBI:27507", "beta-D-mannoside", "mannose", "D", "beta", ANY, within="mannoside"),
    row("CHEBI:24111", "fructoside", "fructose", ANY, ANY, ANY, within="hexoside"),
    row("CHEBI:10370", "beta-D-fructofuranoside", "fructose", "D", "beta", "furanose", within=("fructoside", "disaccharide")),
    row("CHEBI:26547", "rhamnoside", "rhamnose", ANY, ANY, ANY, within="deoxy hexoside"),
    row("CHEBI:27848", "alpha-L-rhamnoside", "rhamnose", "L", "alpha", ANY, within="rhamnoside"),
    row("CHEBI:24119", "fucoside", "fucose", ANY, ANY, ANY, within="deoxy hexoside"),
    row("CHEBI:27525", "alpha-D-fucoside", "fucose", "D", "alpha", ANY, within="fucoside"),
    row("CHEBI:28419", "beta-D-fucoside", "fucose", "D", "beta", ANY, within="fucoside"),
    row("CHEBI:28349", "alpha-L-fucoside", "fucose", "L", "alpha", ANY, within="fucoside"),
    row("CHEBI:27350", "xyloside", "xylose", ANY, ANY, ANY, within="pentoside"),
    row("CHEBI:27926", "beta-D-xyloside", "xylose", "D", "beta", ANY, within="xyloside"),
    row("CHEBI:35376", "alpha-L-arabinoside", "arabinose", "L", "alpha", ANY, within="pentoside"),
    row("CHEBI:75742", "beta-D-arabinopyranoside", "arabinose", "D", "beta", "pyranose"),
    row("CHEBI:37782", "alpha-L-arabinopyranoside", "arabinose", "L", "alpha", "pyranose", within="alpha-L-arabinoside"),
    row("CHEBI:37572", "alpha-L-arabinofuranoside", "arabinose", "L", "alpha", "furanose", within="alpha-L-arabinoside"),
    row("CHEBI:28401", "N-acetyl-D-glucosaminide", "N-acetylglucosamine", "D", ANY, ANY, within=("N-acetyl-D-hexosaminide", "D-glucosaminide")),
    row("CHEBI:27425", "N-acetyl-alpha-D-glucosaminide", "N-acetylglucosamine", "D", "alpha", ANY, within="N-acetyl-D-glucosaminide"),
    row("CHEBI:61631", "N-acetyl-beta-D-glucosaminide", "N-acetylglucosamine", "D", "beta", ANY, within="N-acetyl-D-glucosaminide"),
    row("CHEBI:28761", "N-acetyl-D-galactosaminide", "N-acetylgalactosamine", "D", ANY, ANY, within="N-acetyl-D-hexosaminide"),
    row("CHEBI:28451", "N-acetyl-beta-D-galactosaminide", "N-acetylgalactosamine", "D", "beta", ANY, within="N-acetyl-D-galactosaminide"),
    row("CHEBI:75887", "beta-L-fucoside", "fucose", "L", "beta", ANY, within="fucoside"),
    row("CHEBI:75745", "alpha-D-arabinopyranoside", "arabinose", "D", "alpha", "pyranose", within="arabinoside"),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for sugar in glycoside_residues(molecule):
        if sugar.link == "O":
            acetylated = sugar.at(2) == "acetamido" and sugar.name.endswith("amine")
            name = "N-acetyl" * acetylated + sugar.name
            name = "halogenated " * bool(sugar.locants("halo")) + name
            yield Fact(describe, (name, sugar.series, sugar.anomer, sugar.form), sugar.atoms)
    yield no("has no sugar that is bound through oxygen")
