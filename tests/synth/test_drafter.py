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
from molkind.synth.drafting.sizes import UNBOUNDED, Size, readings
from molkind.synth.judging.catalogue import Catalogue
from molkind.synth.judging.evidence import Evidence

CHOLINE = "COP(=O)([O-])OCC[N+](C)(C)C"


def acyl(carbons):
    return f"C(=O){'C' * (carbons - 1)}"


def phosphocholine(first, second, turn="@"):
    return f"O({first or '[H]'})C[C{turn}H]({CHOLINE})O{second}"


# By name: the generic structure, filed members, other members, and molecules to refuse.
CLASSES = {
    "fatty acid 13:2": (
        "*C(=O)O",
        ["CCCCC=CCC=CCCCC(=O)O"],
        ["CCC=CCC=CCCCCCC(=O)O", "CC(C)=CCC=CCCCCCC(=O)O"],
        [
            "CCCCC=CCCCCCCC(=O)O",
            "CCC=CCC=CCCCCCCC(=O)O",
            "OCCC=CCC=CCCCCCC(=O)O",
            "CCC=CCC=CCCCCCC(=O)OC",
        ],
    ),
    "decadienoate": (
        "*C(=O)[O-]",
        [],
        ["CCCCCC=CC=CC(=O)[O-]"],
        ["CCCCCC=CC=CC(=O)O", "CCCCCC=CC=CC(=O)[O-].[Na+]", "CCCCCCCC=CC(=O)[O-]"],
    ),
    "lysophosphatidylcholine 16:0": (
        f"*OC[C@H]({CHOLINE})O*",
        [phosphocholine(acyl(16), "")],
        [phosphocholine("", acyl(16))],
        [
            phosphocholine("C" * 16, ""),
            phosphocholine(acyl(8), acyl(8)),
            phosphocholine(acyl(16), "", "@@"),
        ],
    ),
    "phosphatidylcholine O-20:0": (
        f"*OC[C@H]({CHOLINE})O*",
        [],
        [phosphocholine("C" * 18, acyl(2)), phosphocholine("C" * 10, acyl(10))],
        [phosphocholine(acyl(10), acyl(10)), phosphocholine("C" * 10, acyl(11))],
    ),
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
    source = draft(evidence, Catalogue({}, str).including(parent), IDS["decadienoate"])
    assert Program.from_source(source).declaration.within == within


@pytest.mark.parametrize(
    ("name", "chains", "carbons", "double_bonds"),
    [
        ("icosatetraenoic acid", 1, (20, 20), (4, 4)),
        ("O-dodec-2-enoylcarnitine", 1, (12, 12), (1, 1)),
        ("tridecanol", 1, (13, 13), (0, 0)),
        ("1,2-di-octadecadienoyl-sn-glycerol", 2, (36, 36), (4, 4)),
        ("phosphatidylcholine (18:0/20:4)", 2, (38, 38), (4, 4)),
        ("phosphatidylethanolamine P-36:1", 2, (36, 36), (2, 2)),
        ("very long-chain polyunsaturated fatty acid", 1, (23, UNBOUNDED), (2, UNBOUNDED)),
        ("2,3-saturated medium-chain fatty acid", 1, (6, 12), (0, UNBOUNDED)),
    ],
)
def test_sizes_are_read_from_names(name, chains, carbons, double_bonds):
    assert readings(name, chains, ())[0] == Size(carbons, double_bonds)
