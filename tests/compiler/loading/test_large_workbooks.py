"""Verify that skipping the unused sheets of a workbook loses no row of the selected one."""

import openpyxl
import pytest

from glitchpress.compiler.loading.readers.workbooks import read_card_sheet, read_workbook
from glitchpress.compiler.loading.source_reader import SourceReader

ROW_COUNT = 250


@pytest.fixture
def path(tmp_path):
    workbook = openpyxl.Workbook()  # its first sheet stays empty
    for name in ("Gear", "Old Foes"):
        sheet = workbook.create_sheet(name)
        sheet.append(["Name", "Cost"])
        for index in range(ROW_COUNT):
            sheet.append([f"{name} {index}", index])
    workbook.save(tmp_path / "game.xlsx")
    return tmp_path / "game.xlsx"


@pytest.mark.parametrize(("name", "expected"), [(None, "Gear"), ("old-foes", "Old Foes")])
def test_selected_sheet_has_every_row(path, name, expected):
    sheet = read_card_sheet(path, name, SourceReader())
    assert (sheet.name, len(sheet.rows)) == (expected, ROW_COUNT)


def test_whole_workbook_has_every_row(path):
    sheets = read_workbook(path, None, SourceReader())
    assert [len(sheet.rows) for sheet in sheets] == [ROW_COUNT, ROW_COUNT]
