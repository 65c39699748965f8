"""Steroids by several features at once: groups, double bonds and ring fusions."""

from collections.abc import Callable

from molkind.chem import Molecule, Verdict, no, row, series, yes
from molkind.chem.terpenoids.steroid_positions import (
    STEROID_GROUPS,
    steroid_bearing,
    steroid_double_bond,
    steroid_fusion,
    steroid_oxo,
)
from molkind.chem.terpenoids.steroids import Face, steroids
from molkind.chem.wording import counted, listed, number

Feature = Callable[[Molecule], Verdict]


def group(name: str, *at: int, face: Face | None = None) -> Feature:
    return lambda molecule: steroid_bearing(
        molecule, f"{name} group", STEROID_GROUPS[name], *at, face=face
    )


def oxo(*at: int) -> Feature:
    return lambda molecule: steroid_oxo(molecule, *at)


def double_bond(first: int, second: int) -> Feature:
    return lambda molecule: steroid_double_bond(molecule, first, second)


def fusion(locant: int, face: Face) -> Feature:
    return lambda molecule: steroid_fusion(molecule, locant, face)


def hydroxy_count(wanted: int) -> Feature:
    def feature(molecule: Molecule) -> Verdict:
        atoms = [one.atom for one in steroids(molecule)[0].groups(STEROID_GROUPS["hydroxy"])]
        found = f"has {counted(len(atoms), 'hydroxy group')} on its steroid skeleton"
        return (
            yes(found, atoms)
            if len(atoms) == wanted
            else no(f"{found}, not {number(wanted)}", atoms)
        )

    return feature


def saturated(molecule: Molecule) -> Verdict:
    if atoms := steroids(molecule)[0].atoms & molecule.find("C=C", "c"):
        return no("has a double bond in its steroid skeleton", atoms)
    return yes("has no C=C bond in it")


BETA_3_OL = group("hydroxy", 3, face="beta")


@series(exact=True, scope="contains", rows=[
    row("CHEBI:136889", "5beta steroid", fusion(5, "beta"), within="steroid"),
    row("CHEBI:138031", "Delta(14) steroid", double_bond(14, 15), within="steroid"),
    row("CHEBI:36853", "hydroxy seco-steroid", group("hydroxy"), within="seco-steroid"),
    # 3-Oxo steroids
    row("CHEBI:13601", "3-oxo-5alpha-steroid", oxo(3), fusion(5, "alpha"), within="3-oxo steroid"),
    row("CHEBI:1624", "3-oxo-5beta-steroid", oxo(3), fusion(5, "beta"), within="3-oxo steroid"),
    row("CHEBI:20156", "3-oxo-Delta(1) steroid", oxo(3), double_bond(1, 2), within="3-oxo steroid"),
    row("CHEBI:47909", "3-oxo-Delta(4) steroid", oxo(3), double_bond(4, 5), within="3-oxo steroid"),
    row("CHEBI:77166", "3-oxo-Delta(1),Delta(4)-steroid", oxo(3), double_bond(1, 2), double_bond(4, 5), within=("3-oxo-Delta(4) steroid", "3-oxo-Delta(1) steroid")),
    row("CHEBI:47907", "3-oxo-Delta(5)-steroid", oxo(3), double_bond(5, 6), within="3-oxo steroid"),
    row("CHEBI:71598", "3-oxo Delta(7)-steroid", oxo(3), double_bond(7, 8), within="3-oxo steroid"),
    row("CHEBI:157752", "1-hydroxy-3-oxo steroid", group("hydroxy", 1), oxo(3), within=("3-oxo steroid", "1-hydroxy steroid")),
    row("CHEBI:157751", "steroid 1,3-dione", oxo(1), oxo(3), within="3-oxo steroid"),
    row("CHEBI:143570", "4alpha-methyl-3-oxosteroid", oxo(3), group("methyl", 4, face="alpha"), within="3-oxo steroid"),
    # Sterols, and the steps by which they lose their methyl groups at C-4
    row("CHEBI:35348", "3beta-sterol", BETA_3_OL, within=("sterol", "3beta-hydroxy steroid")),
    row("CHEBI:138130", "Delta(7)-sterol", double_bond(7, 8), within="sterol"),
    row("CHEBI:138131", "Delta(5),Delta(7)-sterol", double_bond(5, 6), double_bond(7, 8), within="Delta(7)-sterol"),
    row("CHEBI:143566", "3beta-hydroxy-4beta-hydroxymethyl-4alpha-methylsteroid", BETA_3_OL, group("methyl", 4, face="alpha"), group("hydroxymethyl", 4, face="beta"), within="hydroxy steroid"),
    row("CHEBI:145353", "3beta-hydroxy-4alpha-formyl-4beta-methylsteroid", BETA_3_OL, group("formyl", 4, face="alpha"), group("methyl", 4, face="beta"), within="steroid aldehyde"),
    row("CHEBI:143568", "3beta-hydroxy-4beta-formyl-4alpha-methylsteroid", BETA_3_OL, group("methyl", 4, face="alpha"), group("formyl", 4, face="beta"), within="steroid aldehyde"),
    row("CHEBI:136966", "3beta-hydroxysteroid-4alpha-carboxylate", BETA_3_OL, group("carboxylate", 4, face="alpha"), within="hydroxy steroid"),
    row("CHEBI:143569", "3beta-hydroxy-4alpha-methylsteroid-4beta-carboxylate", BETA_3_OL, group("methyl", 4, face="alpha"), group("carboxylate", 4, face="beta"), within="hydroxy steroid"),
    # Cholanic acids
    row("CHEBI:36246", "5alpha-cholanic acids", fusion(5, "alpha"), within="cholanic acids"),
    row("CHEBI:36248", "5beta-cholanic acids", fusion(5, "beta"), within="cholanic acids"),
    row("CHEBI:24663", "hydroxy-5beta-cholanic acid", fusion(5, "beta"), group("hydroxy"), within="5beta-cholanic acids"),
    row("CHEBI:36260", "monohydroxy-5beta-cholanic acid", fusion(5, "beta"), hydroxy_count(1), saturated, within="hydroxy-5beta-cholanic acid"),
    row("CHEBI:27114", "trihydroxy-5beta-cholanic acid", fusion(5, "beta"), hydroxy_count(3), within="hydroxy-5beta-cholanic acid"),
    row("CHEBI:25753", "oxo-5beta-cholanic acid", fusion(5, "beta"), oxo(), within="5beta-cholanic acids"),
])  # fmt: skip
def classify(molecule: Molecule, *features: Feature) -> Verdict:
    found = [feature(molecule) for feature in features]
    if missing := [verdict for verdict in found if not verdict]:
        return missing[0]
    phrases = [verdict.reason.removeprefix("has ") for verdict in found]
    return yes(f"has {listed(phrases)}", [atom for verdict in found for atom in verdict.atoms])
