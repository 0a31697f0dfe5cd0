from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from agent.differentiation.casebook.vectors import FILE, read_fit
from evaluation.casebook import __main__ as command
from evaluation.casebook.cases import WrittenCase, files_in, read_cases
from evaluation.casebook.fitting import Example, Settings, fit
from knowledge.cache import digest
from knowledge.errors import InputError
from knowledge.loader import Pack

CASEBOOK = Path(__file__).parents[3] / "casebook"
HEADER = "disease\trecord\tpathogenesis\tsyndrome\n"
ROW = "感冒\t恶寒发热，无汗，脉浮紧\t风寒束表;卫阳被遏\t风寒束表\n"
QUICK = Settings(dimensions=8, passes=150, rate=0.05, decay=0.2)


def examples():
    """`cold` goes with `warm it` in 80 cases, and `hot` with `cool it` in 10. All have `any`."""
    pairs = [("cold", "warm it")] * 80 + [("hot", "cool it")] * 10
    return [Example({sign: 1.0}, [{answer: 1.0}, {"any": 1.0}]) for sign, answer in pairs]


def test_the_shipped_fit_is_of_the_casebook_as_it_stands(pack):
    files, shipped = files_in(CASEBOOK), read_fit(pack)
    records = [case.record for case in read_cases(files, pack)]
    assert len(set(records)) == len(records) == shipped.size
    assert digest(CASEBOOK, files) == shipped.digest, "run `python -m evaluation.casebook casebook`"


def test_a_conclusion_scores_by_how_much_a_sign_raises_it_and_not_by_its_commonness():
    fitted = fit(examples(), "", QUICK)

    def lift(sign, conclusion):
        record = fitted.records.sum({sign: 1.0})
        chance = np.log(np.exp(fitted.drawn @ record).mean())
        return record @ fitted.conclusions.sum({conclusion: 1.0}) - chance

    assert lift("hot", "cool it") > 1.5 > lift("cold", "warm it") > 0
    assert max(lift("hot", "warm it"), lift("cold", "cool it")) < -1
    assert lift("cold", "any") == pytest.approx(0, abs=0.3)


def test_a_fit_is_repeatable_and_leaves_out_a_rare_trait():
    cases = [*examples(), Example({"rare": 1.0}, [{"odd": 1.0}])]
    one, other = fit(cases, "", QUICK), fit(cases, "", QUICK)
    assert (one.records.vectors == other.records.vectors).all()
    assert (one.records.traits, "odd" in one.conclusions.traits) == (["cold", "hot"], False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_file_reads_the_same_however_it_was_saved(pack, tmp_path, encoding):
    saved = f"\n{HEADER}\n{ROW.replace(';', '； ')}\t\t\t\n".replace("\n", "\t\r\n")
    (tmp_path / "a.tsv").write_bytes(saved.encode(encoding))
    expected = WrittenCase("恶寒发热，无汗，脉浮紧", ("感冒", "风寒束表", "卫阳被遏"))
    assert list(read_cases(files_in(tmp_path), pack)) == [expected]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no case"),
        (ROW * 2 + "a\tb", "has no disease"),
        (f"{HEADER}{ROW}感冒\t恶寒\t\t表证\n", "line 3: the case has no pathogenesis"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(pack, tmp_path, content, cause):
    (tmp_path / "a.tsv").write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match=rf"a\.tsv.*{cause}"):
        list(read_cases(files_in(tmp_path), pack))


@pytest.fixture
def run(tmp_path, pack, monkeypatch):
    monkeypatch.setattr(command, "Pack", lambda cache: pack)
    (tmp_path / FILE).parent.mkdir()

    def fit_rows(count):
        if count:
            (tmp_path / "a.tsv").write_text(HEADER + ROW * count, encoding="utf-8")
        return CliRunner().invoke(command.main, [str(tmp_path), "--out", str(tmp_path / FILE)])

    return fit_rows


def test_the_command_writes_a_fit_that_the_judge_can_read(run, tmp_path):
    assert run(8).output.startswith("8 cases")
    written = read_fit(Pack(tmp_path / "cache", tmp_path))
    assert {"finding:无汗", "character:紧"} <= set(written.records.traits)
    assert {"element:寒", "word:束表"} <= set(written.conclusions.traits)


@pytest.mark.parametrize(("count", "cause"), [(0, "no .tsv file"), (2, "needs 4 cases")])
def test_the_command_writes_nothing_from_too_few_cases(run, tmp_path, count, cause):
    result = run(count)
    assert (result.exit_code, cause in result.output) == (2, True)
    assert not (tmp_path / FILE).exists()


def test_the_command_refuses_a_missing_folder_before_it_fits(run, tmp_path):
    (tmp_path / FILE).parent.rmdir()
    result = run(8)
    assert (result.exit_code, "no folder" in result.output) == (2, True)
