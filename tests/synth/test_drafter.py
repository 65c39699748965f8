"""Drafts for a small ontology, judged in the sandbox on molecules that the drafter never saw."""

import pytest
from sources import pattern_program

from molkind.chem.parsing import parse
from molkind.ontology.corpus import Corpus
from molkind.ontology.ontology import Ontology
from molkind.programs.allowlist import violations
from molkind.programs.program import Program
from molkind.sandbox.protocol import Job
from molkind.synth.drafting.drafter import draft
from molkind.synth.drafting.rows import with_proposed_row
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence
from molkind.synth.judging.series_text import text_of

CHOLINE = "COP(=O)([O-])OCC[N+](C)(C)C"


def acyl(carbons):
    return f"C(=O){'C' * (carbons - 1)}"


def phosphocholine(first, second, turn="@"):
    return f"O({first or '[H]'})C[C{turn}H]({CHOLINE})O{second}"


# By name: the generic structure, filed members, other members, and molecules to refuse.
CLASSES = {
    "1-hexadecanoyl-2-acyl-sn-glycero-3-phosphocholine": (
        phosphocholine(acyl(16), "C(*)=O"),
        [],
        [phosphocholine(acyl(16), acyl(5))],
        [phosphocholine(acyl(18), acyl(16))],
    ),
    "7-hydroxycoumarins": (
        "*c1c(*)c2c(*)c(*)c(O)c(*)c2oc1=O",
        [],
        ["O=c1ccc2ccc(O)cc2o1", "O=c1cc(C)c2cc(Cl)c(O)cc2o1"],
        ["O=c1ccc2ccc(OC)cc2o1", "O=c1ccc2cc(O)ccc2o1"],
    ),
    "dichloro\"phenol's {kin}": (
        None,
        [f"Oc1c(Cl)cc({'C' * n})cc1Cl" for n in range(1, 5)]
        + ["Oc1ccc(Cl)c(Cl)c1", "Oc1cc(Cl)cc(Cl)c1"],
        ["Oc1cccc(Cl)c1Cl"],
        ["Oc1ccccc1Cl", "Clc1ccccc1Cl"],
    ),
    "benzothiazoles": (
        None,
        [f"{group}c1nc2ccccc2s1" for group in ("C", "N", "S", "CC", "CO", "Br")],
        ["Cc1ccc2ncsc2c1"],
        ["c1cscn1", "c1ccc2ocnc2c1"],
    ),
    "cysteine thioether zwitterion": (
        "*SCC([NH3+])C(=O)[O-]",
        [],
        ["CSCC([NH3+])C(=O)[O-]"],
        ["[O-]C(=O)CSCC([NH3+])C(=O)[O-]"],
    ),
}
UNDRAFTABLE = {
    "fatty acid 13:2": ("*C(=O)O", ["CCCCC=CCC=CCCCC(=O)O"], [], []),
    "bin": (None, ["O", "N", "S", "Br", "I"], [], []),
    "pivalate ester, with amides filed": (
        "*OC(=O)C(C)(C)C",
        [f"{'C' * n}{link}C(=O)C(C)(C)C" for n in range(1, 5) for link in "ON"],
        [],
        [],
    ),
    "phosphatidylcholine (10:0/10:0)": (
        phosphocholine("C(*)=O", "C(*)=O"),
        [phosphocholine(acyl(10), acyl(10))],
        [],
        [],
    ),
}
OTHERS = ["Clc1ccc(Cl)cc1", "Cc1cc(Cl)ccc1Cl", "ClCCCl", "CC(=O)O", "c1ccccc1", "CCCC", "CCCCCC"]
IDS = {name: f"T:{number}" for number, name in enumerate(CLASSES | UNDRAFTABLE, 1)}


@pytest.fixture(scope="module")
def evidence(tmp_path_factory):
    terms = [("T:0", "compound", None, None)]
    terms += [(f"O:{n}", "other", "T:0", smiles) for n, smiles in enumerate(OTHERS)]
    for name, (generic, filed, _, _) in (CLASSES | UNDRAFTABLE).items():
        terms.append((IDS[name], name, "T:0", generic))
        terms += [(f"{IDS[name]}.{n}", "member", IDS[name], one) for n, one in enumerate(filed)]
    path = tmp_path_factory.mktemp("drafter") / "small.obo"
    path.write_text(
        "".join(
            f"[Term]\nid: {term}\nname: {name}\n"
            + f"is_a: {parent}\n" * bool(parent)
            + f'property_value: chemrof:smiles_string "{smiles}" xsd:string\n' * bool(smiles)
            for term, name, parent, smiles in terms
        )
    )
    ontology = Ontology.open(path)
    return Evidence(ontology, Corpus(ontology))


@pytest.mark.parametrize("name", CLASSES)
def test_a_draft_finds_new_members_and_refuses_near_misses(evidence, sandbox, name):
    _, filed, others, refused = CLASSES[name]
    source = draft(evidence, Catalogue({}, str), IDS[name])
    assert not violations(source)
    molecules = [parse(smiles).to_bytes() for smiles in filed + others + refused]
    job = Job(
        programs={IDS[name]: Program.from_source(source)}, targets=[IDS[name]], molecules=molecules
    )
    verdicts = [outcome.verdicts[IDS[name]] for outcome in sandbox.run(job)]
    assert list(map(bool, verdicts)) == [True] * len(filed + others) + [False] * len(refused)
    assert all(verdict.atoms for verdict in verdicts if verdict)


@pytest.mark.parametrize("name", UNDRAFTABLE)
def test_no_draft_is_better_than_a_wrong_one(evidence, name):
    assert draft(evidence, Catalogue({}, str), IDS[name]) is None


@pytest.mark.parametrize(("exact", "within"), [(True, ("compound",)), (False, ())])
def test_a_draft_lies_within_its_exact_parents(evidence, exact, within):
    parent = Program.from_source(pattern_program("T:0", "compound", "*", exact=exact))
    source = draft(evidence, Catalogue({}, str).including(parent), IDS["7-hydroxycoumarins"])
    assert Program.from_source(source).declaration.within == within


SERIES = """\
from molkind.chem import row, series

@series(exact=True, scope="is", rows=[
    row("S:1", "phosphatidylcholine 30:1", "", 30, 1, within="compound"),
    row("S:2", "phosphatidylcholine 32:2", "", 32, 2),
    row("S:3", "octadecenoate", "anion", 18, 1),
    row("S:4", "hexadecadienoate", "anion", 16, 2),
    row("S:5", "3alpha-hydroxy steroid", "hydroxy", 3, "alpha"),
    row("S:6", "7beta-hydroxy steroid", "hydroxy", 7, "beta"),
    row("S:7", "sodium salt", "Na"),
    row("S:8", "potassium salt", "K"),
    row("S:9", "dichlorobenzene", "chloro", 2),
    row("S:10", "trichlorobenzene", "chloro", 3),
])
def facts(molecule):
    yield from ()
"""


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("phosphatidylcholine 41:6", "'', 41, 6, within='compound'"),
        ("docosahexaenoate", "'anion', 22, 6"),
        ("12beta-hydroxy steroid", "'hydroxy', 12, 'beta'"),
        ("tetrachlorobenzene", "'chloro', 4"),
        ("lithium salt", None),
        ("phosphatidylserine 41:6", None),
        ("7beta-amino steroid", None),
    ],
)
def test_a_row_is_proposed_only_where_the_series_bears_the_analogy_out(name, parameters):
    parent = Program.from_source(pattern_program("T:0", "compound", "*"))
    catalogue = Catalogue({}, str).including(*Program.all_in(SERIES), parent)
    source = with_proposed_row(catalogue, list(catalogue.declarations), "N:1", name)
    row = source and text_of(source).row("N:1")
    assert row == (parameters and f"row('N:1', {name!r}, {parameters})")
