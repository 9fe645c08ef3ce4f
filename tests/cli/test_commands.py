def test_a_mistyped_command_gets_a_suggestion(cli):
    result = cli("lable")
    assert result.exit_code == 2 and "'label'" in result.stderr


def test_no_summary_in_the_help_is_cut_short(cli):
    assert "..." not in cli("--help").stdout.partition("Commands:")[2]


def test_two_outputs_cannot_share_a_name(cli, tmp_path):
    result = cli(
        "explain", "I am shy.", "--model", "fast", "--json", tmp_path / "a", "--html", tmp_path / "a"
    )
    assert result.exit_code == 2 and "same name" in result.stderr
    assert not (tmp_path / "a").exists()
