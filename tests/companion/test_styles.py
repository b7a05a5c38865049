"""Sheets of real deals, in every style, whole and damaged."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ramz.companion import SheetError, parse, write
from ramz.companion.writer import write_entry
from tests.companion.styles import STYLES, Scribe, meaning

ROOT = Path(__file__).parents[2]
SHEETS = 50


@pytest.mark.parametrize("style", STYLES)
def test_a_sheet_is_read_rightly_or_refused_by_its_line(style):
    read, lines = 0, []
    for seed in range(SHEETS):
        scribe = Scribe(seed)
        text = scribe.write(style)
        try:
            sheet = parse(text)
        except SheetError as refusal:
            lines.append(refusal.line)
            continue
        assert meaning(sheet) == meaning(scribe.truth), text
        read += 1
    assert all(lines)
    # One sheet in ten leaves out the count of players, which only some styles can do without.
    assert read >= 0.85 * SHEETS


def test_sheets_keep_what_the_release_read():
    file = ROOT / "tests/released/sheets-4e4b062.json"
    for text, *released in json.loads(file.read_text(encoding="utf-8")):
        sheet = parse(text)
        entries = [write_entry(sheet, entry) for entry in sheet.entries]
        assert [sheet.players, str(sheet.hand), entries] == released
        assert parse(write(sheet)) == sheet


def test_damaged_sheets_are_read_or_refused_within_a_cap_on_time_and_memory():
    command = [sys.executable, "-m", "tests.companion.fuzzing", "300"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    outcomes = json.loads(result.stdout)
    assert min(outcomes["read"], outcomes["refused"]) > 25
