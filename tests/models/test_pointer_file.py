import numpy as np
import pytest

from lingrules.errors import LingrulesError
from lingrules.models.storage import read_model, write_model
from lingrules.tasks import HUMILITY


@pytest.mark.parametrize(
    ("content", "cause"),
    [("version https://git-lfs.github.com/spec/v1\n", "git lfs pull"), ("<html>", "another")],
)
def test_another_file_in_the_place_of_the_arrays(tmp_path, content, cause):
    write_model(tmp_path, "linear", HUMILITY, {}, {"weights": np.ones(2)})
    (tmp_path / "arrays.npz").write_text(content)
    with pytest.raises(LingrulesError, match=f"not the model's arrays.*{cause}") as caught:
        read_model(tmp_path)
    assert "pickle" not in str(caught.value)
