import numpy as np
import pytest

from molkind.base.errors import MolkindError
from molkind.chem.parsing import parse
from molkind.models.outside import open_predictor

PLUG_IN = """
import numpy as np

class Oxygen:
    name, version, class_ids = "oxygen", "1", ["CHEBI:25806"]

    def predict(self, molecules):
        return np.array([[one.has("[#8]")] for one in molecules], dtype=np.float32)

ready = Oxygen()
"""


def table(tmp_path, text):
    path = tmp_path / "peer.csv"
    path.write_bytes(text.encode())
    return open_predictor(str(path))


@pytest.mark.parametrize(
    "text",
    [
        "smiles\tCHEBI:30879\tCHEBI:18310\nOCC\t0.9\t0.25\nCCC\t\t1\n",
        "name,SMILES,30879,18310\nethanol,C(O)C,0.9,0.25\npropane,CCC,NA,1.0\n",
        "\ufeffMy run;;\r\n\r\nSmiles;chebi:30879;CHEBI_18310\r\nCCO;0,9;25%\r\n;;\r\nCCC;;1\r\n",
        'inchi,30879,18310\n"InChI=1S/C2H6O/c1-2-3/h3H,2H2,1H3",0.9,0.25\nCCC,,1',
        "smiles,30879,18310\nCCO,0.8,0.25\nOCC,1,0.25\nCCC,,1\n",
    ],
)
def test_a_table_answers_by_structure_and_abstains_elsewhere(tmp_path, text):
    predictor = table(tmp_path, text)
    assert (predictor.name, predictor.class_ids) == ("peer", ["CHEBI:30879", "CHEBI:18310"])
    answers = predictor.predict([parse(smiles) for smiles in ("CCC", "CCO", "N")])
    np.testing.assert_allclose(answers, [[np.nan, 1], [0.9, 0.25], [np.nan, np.nan]], rtol=1e-6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "needs a header"),
        ("smiles,30879\n", "no molecules"),
        ("smiles,30879,CHEBI:30879\nC,1,1\n", "two columns for CHEBI:30879"),
        ("smiles,30879\nC,1\nCC,2.5\n", "line 3: '2.5' is no probability"),
        ("smiles,30879\nC,0,5\n", "line 2: it has 3 cells"),
        ("smiles,30879\nC(,1\n", "line 2: invalid SMILES"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(tmp_path, text, message):
    with pytest.raises(MolkindError, match=message):
        table(tmp_path, text)


@pytest.mark.parametrize("name", ["oxygen_plug_in:Oxygen", "oxygen_plug_in:ready", "oxygen"])
def test_plug_ins(tmp_path, monkeypatch, name):
    (tmp_path / "oxygen_plug_in.py").write_text(PLUG_IN)
    record = tmp_path / "oxygen-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: oxygen\nVersion: 1\n")
    (record / "entry_points.txt").write_text(
        "[molkind.predictors]\noxygen = oxygen_plug_in:Oxygen\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert open_predictor(name).predict([parse("CO"), parse("C")]).tolist() == [[1], [0]]


@pytest.mark.parametrize(
    ("name", "message"),
    [("gone.tsv", "is no file"), ("gone:thing", "cannot load"), ("math:pi", "is no predictor")],
)
def test_what_is_no_predictor_is_refused(name, message):
    with pytest.raises(MolkindError, match=message):
        open_predictor(name)
