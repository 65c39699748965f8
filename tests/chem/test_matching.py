import random
from contextlib import suppress
from itertools import compress, product

import pytest

from molkind.chem.matching.batches import Batcher
from molkind.chem.matching.sieve import Sieve
from molkind.chem.matching.traits import TypedAtoms
from molkind.chem.matching.vectorised import ArrayMatcher, BeyondArrays
from molkind.chem.parsing import parse
from molkind.programs.registry import Registry
from molkind.programs.runner import Runner

ATOMS = (
    *("C", "c", "N", "n", "O", "*", "a", "A", "[#6]", "[#7,#8]", "[!#6]", "[!C]", "[!a]", "[!A]"),
    *(
        "[CX4]",
        "[CH2]",
        "[C;!H0]",
        "[OX2H1,OX1-]",
        "[+]",
        "[!+0]",
        "[-]",
        "[D1]",
        "[!D2]",
        "[X{3-}]",
    ),
    *("[R]", "[R0]", "[!R0]", "[R2]", "[!R2]", "[!R]", "[r5]", "[!r6]", "[x3]", "[!x2]", "[x{2-}]"),
    *(
        "[$(C=O)]",
        "[!$(C=O)]",
        "[$(O),$([NH2])]",
        "[C;!$(C(C)C);$(*[$(O(C)C)])]",
        "[v4]",
        "[D{-2}]",
        "[!D{3-}]",
        "[C@H]",
        "[#1]",
    ),
    *("[$(CN),$(CO)]", "[N,$(C[#1])]", "[C;$(CO);$(C(O)O)]", "[!$(C[#1])]", "[#7,C&$(*O)]"),
)
BONDS = ("", "", "~", "~", "-", "=", "#", ":", "@", "!@", "=,#", "=,:", "!=", "-;!@", "/")
SHAPES = (
    "A",
    "ABA",
    "ABABA",
    "A(BA)BA",
    "A.A",
    "A1~*2~*~*~*~*~2~*~*~*~1",
    "*1(~*~*BA~*~1)~*",
    "A1~*~*~*~A~1",
    "A1~*~*~*~*BA~1",
    "A(~*)(~*)(~*)BA",
)
UNUSUAL = ("[2H]C([2H])O", "[H+]", "N1CCN->[Pt]<-1", "*C(=O)O", "FS(F)(F)(F)(F)F", "C1C2CC1C2")


def random_pattern(generator):
    choices = {"A": ATOMS, "B": BONDS}
    return "".join(generator.choice(choices.get(sign, sign)) for sign in generator.choice(SHAPES))


@pytest.fixture(scope="module")
def structures(starter):
    known = sorted(starter.smiles[term] for term in starter.structures)
    return [*UNUSUAL, *random.Random(0).sample(known, 120)]


def test_no_pattern_that_matches_is_ruled_out(structures):
    generator = random.Random(1)
    patterns = {random_pattern(generator) for _ in range(2000)}
    patterns |= {smarts for one in Registry().declarations.values() for smarts in one.screen}
    sieve = Sieve(patterns)
    molecules = list(map(parse, structures))
    possible = sieve.possible(TypedAtoms(molecules))
    ruled_out = 0
    for place, (smiles, molecule) in enumerate(zip(structures, molecules, strict=True)):
        absent = [smarts for smarts in patterns if not possible[smarts] >> place & 1]
        assert [smarts for smarts in absent if molecule.has(smarts)] == [], smiles
        ruled_out += len(absent)
    assert ruled_out > 0.6 * len(patterns) * len(structures)


@pytest.mark.parametrize(
    ("smarts", "absent_from", "present_in"),
    [
        ("[OH].[OH]", "CCO", "OCCO"),
        ("CCCCCC", "CCCCC", "CCCCCC"),
        ("C(O)O", "OCCO", "COCOC"),
        ("C1CCCC1", "C1CCCCC1", "C1CCCC1"),
        ("[$([NX3])]", "CC#N", "CN"),
        ("[C;$(COP)]", "COC", "COP"),
        ("[C;H1,$(C[#1])]=O", "CC(C)=O", "CC([2H])=O"),
    ],
)
def test_counts_neighbours_and_rings_rule_a_pattern_out(smarts, absent_from, present_in):
    atoms = TypedAtoms([parse(absent_from), parse(present_in)])
    assert Sieve([smarts]).possible(atoms) == {smarts: 0b10}


def test_a_long_run_answers_as_an_unscreened_one(structures):
    registry = Registry()
    screened = Runner(registry.declarations, registry.source)
    unscreened = Runner(registry.declarations, registry.source, screening=False)
    screened.members_of_each([parse(smiles) for smiles in structures])
    sifted = [parse(smiles) for smiles in structures]
    assert screened.members_of_each(sifted) == [unscreened.members(parse(s)) for s in structures]


def test_arrays_find_what_rdkit_finds_in_the_same_order(structures):
    generator = random.Random(2)
    patterns = {random_pattern(generator) for _ in range(600)}
    patterns |= {smarts for one in Registry().declarations.values() for smarts in one.screen[:1]}
    molecules = list(map(parse, structures))
    atoms = TypedAtoms(molecules)
    matcher, compared = ArrayMatcher(atoms), 0
    for smarts, unique in product(sorted(patterns), (False, True)):
        with suppress(BeyondArrays):
            table = matcher.matches(smarts, unique=unique)
            for molecule, found in compress(zip(molecules, table, strict=True), atoms.usual):
                assert found == molecule.matches(smarts, unique=unique), (smarts, molecule)
                compared += bool(found)
    assert compared > 10_000


def test_a_batch_gives_each_molecule_its_own_neighbours(structures):
    members = Batcher().batch(list(map(parse, structures))).members()
    assert [one.neighbours for one in members] == [parse(one).neighbours for one in structures]


def test_a_large_molecule_gets_the_verdicts_that_rdkit_alone_gives():
    registry = Registry()
    peptide = "N[C@@H](CC(C)C)C(=O)N[C@@H](Cc1ccccc1)C(=O)N[C@@H](CO)C(=O)" * 35 + "O"
    batched, plain = (
        Runner(registry.declarations, registry.source, screening=on).members(parse(peptide))
        for on in (True, False)
    )
    assert batched == plain
    assert len(batched.verdicts) > 10
