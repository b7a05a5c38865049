import io

import pytest

from ramz import RamzError
from ramz.cli.files import read_input


def test_a_file_and_standard_input_are_read_up_to_the_limit(tmp_path, monkeypatch):
    data = b"\xff\r\n!" * 256
    (tmp_path / "full").write_bytes(data)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert read_input(str(tmp_path / "full"), 1024) == read_input("-", 1024) == data


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing", "can't read 'missing': no such file"),
        (".", "can't read '.'"),
        ("nul\0", "can't read"),
        ("large", "'large' is too large: the limit is 1 kB"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, monkeypatch, name, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "large").write_bytes(bytes(1025))
    with pytest.raises(RamzError, match=cause):
        read_input(name, 1024)
