import pytest

from bingo_gui.files.tables import csv_text


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1"])
def test_a_name_that_a_spreadsheet_would_run_stays_text(name):
    assert csv_text([(name, -1, "Smith, Ada")]) == f'\'{name},-1,"Smith, Ada"\n'
