import pytest


def test_a_mistyped_command_gets_a_suggestion(cli):
    result = cli("lable")
    assert result.exit_code == 2 and "'label'" in result.stderr


def test_no_summary_in_the_help_is_cut_short(cli):
    assert "..." not in cli("--help").stdout.partition("Commands:")[2]


@pytest.mark.parametrize(
    "command",
    [
        "audit empty.csv -o",
        "audit empty.csv --cases",
        "rules report empty.csv -o",
        "data agreement empty.csv --disagreements",
        "data threads empty.csv -o",
        "aggregate empty.csv --person-column id --descriptives",
    ],
)
def test_a_table_of_no_format_is_refused_before_any_work(cli, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.csv").touch()
    result = cli(*command.split(), "out.doc")
    assert result.exit_code == 2 and "does not give a format" in result.stderr


def test_two_outputs_cannot_share_a_name(cli, tmp_path):
    result = cli(
        "explain", "I am shy.", "--model", "fast", "--json", tmp_path / "a", "--html", tmp_path / "a"
    )
    assert result.exit_code == 2 and "same name" in result.stderr
    assert not (tmp_path / "a").exists()
