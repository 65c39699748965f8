"""Families named after one heterocycle: its name, how hydrogenated it is, and what is fused on."""

from collections.abc import Iterator

from molkind.chem import ANY, Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.naming import isomers
from molkind.chem.rings.parts import describe_part, heterocycles
from molkind.chem.rings.traits import (
    AROMATIC,
    FREE,
    NO_SMALL_RING_FUSED,
    ONE_DOUBLE_BOND,
    OUTSIDE_NAMED_UNITS,
    SATURATED,
    UNFUSED,
    UNSATURATED,
    Setting,
    State,
)


def describe(name: str, state: State, setting: Setting) -> str:
    return describe_part(f"{name} ring", state, setting)


@series(exact=True, scope="contains", within="heterocyclic compound", rows=[
    # Three and four atoms
    row("CHEBI:22681", "aziridines", "aziridine", SATURATED, UNFUSED),
    row("CHEBI:51627", "diazirines", "1,2-diazirine", UNSATURATED, UNFUSED),
    row("CHEBI:38777", "azetidines", "azetidine", SATURATED, UNFUSED),
    row("CHEBI:38784", "oxetanes", "oxetane", SATURATED, NO_SMALL_RING_FUSED),
    # Five atoms, one heteroatom
    row("CHEBI:24129", "furans", "furan", UNSATURATED, UNFUSED),
    row("CHEBI:51659", "dihydrofuran", "furan", ONE_DOUBLE_BOND, ANY),
    row("CHEBI:48224", "tetrahydrothiophenes", "thiolane", SATURATED, UNFUSED),
    row("CHEBI:38260", "pyrrolidines", "pyrrolidine", SATURATED, OUTSIDE_NAMED_UNITS),
    # Five atoms, two heteroatoms
    row("CHEBI:23677", "diazole", isomers(5, "N", "N"), UNSATURATED, NO_SMALL_RING_FUSED),
    row("CHEBI:26410", "pyrazoles", "pyrazole", UNSATURATED, NO_SMALL_RING_FUSED),
    row("CHEBI:53123", "diazoline", isomers(5, "N", "N"), ONE_DOUBLE_BOND, UNFUSED),
    row("CHEBI:53095", "imidazolines", "imidazole", ONE_DOUBLE_BOND, UNFUSED),
    row("CHEBI:38304", "diazolidine", isomers(5, "N", "N", saturated=True), SATURATED, UNFUSED),
    row("CHEBI:38261", "imidazolidines", "imidazolidine", SATURATED, UNFUSED),
    row("CHEBI:35790", "oxazole", isomers(5, "O", "N"), UNSATURATED, NO_SMALL_RING_FUSED),
    row("CHEBI:46812", "1,3-oxazoles", "1,3-oxazole", UNSATURATED, NO_SMALL_RING_FUSED),
    row("CHEBI:55373", "isoxazoles", "1,2-oxazole", UNSATURATED, NO_SMALL_RING_FUSED),
    row("CHEBI:87553", "isoxazoline", "1,2-oxazole", ONE_DOUBLE_BOND, UNFUSED),
    row("CHEBI:38329", "oxazolidines", isomers(5, "O", "N", saturated=True), SATURATED, UNFUSED),
    row("CHEBI:48901", "thiazoles", isomers(5, "S", "N"), UNSATURATED, NO_SMALL_RING_FUSED),
    row("CHEBI:48902", "1,2-thiazoles", "1,2-thiazole", UNSATURATED, NO_SMALL_RING_FUSED),
    row("CHEBI:38418", "1,3-thiazoles", "1,3-thiazole", AROMATIC, NO_SMALL_RING_FUSED),
    row("CHEBI:35622", "thiazolidines", isomers(5, "S", "N", saturated=True), SATURATED, FREE),
    row("CHEBI:39430", "dioxolane", isomers(5, "O", "O", saturated=True), SATURATED, UNFUSED),
    row("CHEBI:78801", "oxathiolane", isomers(5, "O", "S", saturated=True), SATURATED, UNFUSED),
    row("CHEBI:39192", "dithiolanes", isomers(5, "S", "S", saturated=True), SATURATED, UNFUSED),
    # Five atoms, three or four heteroatoms
    row("CHEBI:46685", "oxadiazole", isomers(5, "O", "N", "N"), UNSATURATED, UNFUSED),
    row("CHEBI:46815", "1,2,5-oxadiazole", "1,2,5-oxadiazole", UNSATURATED, UNFUSED),
    row("CHEBI:46810", "1,3,4-oxadiazoles", "1,3,4-oxadiazole", UNSATURATED, UNFUSED),
    row("CHEBI:38099", "thiadiazoles", isomers(5, "S", "N", "N"), UNSATURATED, UNFUSED),
    row("CHEBI:51261", "triazolines", isomers(5, "N", "N", "N"), ONE_DOUBLE_BOND, UNFUSED),
    row("CHEBI:35689", "tetrazoles", "tetrazole", UNSATURATED, NO_SMALL_RING_FUSED),
    # Six atoms, one heteroatom
    row("CHEBI:26421", "pyridines", "pyridine", UNSATURATED, UNFUSED),
    row("CHEBI:26921", "tetrahydropyridine", "pyridine", ONE_DOUBLE_BOND, UNFUSED),
    row("CHEBI:26151", "piperidines", "piperidine", SATURATED, UNFUSED),
    row("CHEBI:46942", "oxanes", "oxane", SATURATED, NO_SMALL_RING_FUSED),
    # Six atoms, two heteroatoms
    row("CHEBI:37921", "pyridazines", "pyridazine", UNSATURATED, UNFUSED),
    row("CHEBI:26144", "piperazines", "piperazine", SATURATED, UNFUSED),
    row("CHEBI:46952", "oxazinane", isomers(6, "O", "N", saturated=True), SATURATED, UNFUSED),
    row("CHEBI:38785", "morpholines", "morpholine", SATURATED, UNFUSED),
    row("CHEBI:46954", "thiazinane", isomers(6, "S", "N", saturated=True), SATURATED, UNFUSED),
    row("CHEBI:36393", "thiomorpholines", "thiomorpholine", SATURATED, UNFUSED),
    row("CHEBI:46926", "dioxanes", isomers(6, "O", "O", saturated=True), SATURATED, ANY),
    row("CHEBI:51652", "dithianes", isomers(6, "S", "S", saturated=True), SATURATED, UNFUSED),
    # Six atoms, three or four heteroatoms
    row("CHEBI:38102", "triazines", isomers(6, "N", "N", "N"), UNSATURATED, UNFUSED),
    row("CHEBI:39410", "1,2,4-triazines", "1,2,4-triazine", UNSATURATED, UNFUSED),
    row("CHEBI:26588", "1,3,5-triazines", "1,3,5-triazine", UNSATURATED, UNFUSED),
    # Seven and eight atoms
    row("CHEBI:48893", "thiazepine", isomers(7, "S", "N"), UNSATURATED, UNFUSED),
    row("CHEBI:38791", "azocanes", "azocane", SATURATED, UNFUSED),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    for part in heterocycles(molecule):
        yield Fact(describe, (*part.names, part.state, part.setting), part.atoms)
    yield no("has heteroatoms only in rings of nine or more atoms")
