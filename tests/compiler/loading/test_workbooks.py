"""Verify the loading of Excel and OpenDocument workbooks and of JSON lists."""

import io
import json
from datetime import date, datetime, time, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from glitchpress.compiler.loading.readers.number_formats import format_cell_value
from glitchpress.compiler.loading.sources import load_card_source, load_sources
from glitchpress.schemas.diagnostics import RequestError
from support import collect_diagnostics, write_files, write_pack


def create_zip(members):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def create_workbook(**sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        worksheet = workbook.create_sheet(name)
        for row in rows:
            worksheet.append(row)
    return workbook


def create_ods(rows):
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    table = f'<table:table table:name="Sheet1">{rows}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return create_zip({"content.xml": f"<office:content {namespaces}>{body}</office:content>"})


def format_ods_row(*texts, attributes=""):
    cells = "".join(
        f"<table:table-cell><text:p>{text}</text:p></table:table-cell>" for text in texts
    )
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f"<table:table-row {attributes}>{cells}{padding}</table:table-row>"


def list_fields(library):
    [kind] = library.kinds
    return [
        {key: value for key, value in record.fields.items() if key != "id"}
        for record in library.records(kind)
    ]


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (-2.5, "General", "-2.5"),
        (True, "General", "TRUE"),
        (0.25, "0%", "25%"),
        (0.1234, "0.0%", "12.3%"),
        (2.675, "0.00", "2.68"),
        (2.5, "0", "3"),
        (7, "000", "007"),
        (0.5, "#.##", ".5"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (-5, "[$£-809]#,##0.00", "-£5.00"),
        (12, "#,##0.00\\ [$€-1]", "12.00 €"),
        (-5, '"$"#,##0_);[Red]\\("$"#,##0\\)', "($5)"),
        (0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$-"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (15, '0" gp"', "15 gp"),
        (15, 'General" lb."', "15 lb."),
        (1, '[=1]0" day";0" days"', "1 day"),
        (12000, '0,"k"', "12k"),
        (0.25, "# ?/?", "1/4"),
        (1.5, "# ??/??", "1 1/2"),
        (12345, "0.00E+00", "1.23E+04"),
        (12345, "000-00", "123-45"),
        (5, "@", "5"),
        (datetime(2026, 3, 4), "d mmm yyyy", "4 Mar 2026"),
        (datetime(2026, 3, 4), "mm-dd-yy", "2026-03-04"),
        (datetime(2026, 3, 4, 15, 5), "dd/mm/yy h:mm AM/PM", "04/03/26 3:05 PM"),
        (date(2026, 3, 4), "[$-F800]dddd\\,\\ mmmm\\ dd", "Wednesday, March 04"),
        (time(0, 1, 30), "mm:ss", "01:30"),
        (timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    ],
)
def test_value_prints_as_displayed(value, number_format, expected):
    assert format_cell_value(value, number_format) == expected


def test_xlsx_gives_displayed_values_without_hidden_cells(tmp_path):
    rows = [["Name", "HP", "Odds", "Secret"], ["Ox", 3.0, 0.25, "x"], ["Spy", 1], ["Elk", "=B2+1"]]
    workbook = create_workbook(Notes=[["Hidden"]], Beasts=rows, Empty=[])
    workbook["Notes"].sheet_state = "hidden"
    sheet = workbook["Beasts"]
    sheet["C2"].number_format = "0%"
    sheet.column_dimensions["D"].hidden = sheet.row_dimensions[3].hidden = True
    workbook.save(tmp_path / "a.xlsx")
    library = load_card_source(tmp_path / "a.xlsx")
    assert list_fields(library) == [{"name": "Ox", "hp": 3, "odds": "25%"}, {"name": "Elk"}]
    hidden, formula = (warning.message for warning in library.warnings)
    assert "4 cells" in hidden and "formula in B4 has no stored result" in formula


def test_first_sheet_is_the_default_and_the_others_are_named(tmp_path):
    path = tmp_path / "a.xlsx"
    create_workbook(Beasts=[["Name"], ["Ox"]], Gear=[["Name"], ["Rope"]]).save(path)
    library = load_card_source(path)
    assert list_fields(library) == [{"name": "Ox"}]
    assert "--sheet: 'Gear'" in library.warnings[0].message
    library = load_card_source(path, sheet="gear")
    assert (list_fields(library), library.title, library.warnings) == (
        [{"name": "Rope"}],
        "Gear",
        (),
    )
    with pytest.raises(RequestError, match="'Beasts', 'Gear'"):
        load_card_source(path, sheet="Spells")


def test_ods_expands_repeats_and_omits_comments(tmp_path):
    rows = format_ods_row("Name", "Cost") + format_ods_row(
        "Salt<text:s/>pork", "1,50 €", attributes='table:number-rows-repeated="2"'
    )
    comment = "<office:annotation><text:p>Secret</text:p></office:annotation>"
    rows = rows.replace("<text:p>1,50", f"{comment}<text:p>1,50")
    rows += format_ods_row("Spy", attributes='table:visibility="collapse"')
    rows += format_ods_row(attributes='table:number-rows-repeated="1048000"')
    library = load_card_source(write_files(tmp_path, {"a.ods": create_ods(rows)}) / "a.ods")
    assert list_fields(library) == [{"name": "Salt pork", "cost": "1,50 €"}] * 2


def test_ods_merged_cell_belongs_to_each_of_its_rows(tmp_path):
    rows = "".join(
        format_ods_row(*texts)
        for texts in [("Name", "Type"), ("Knife", "Blade"), ("Sword",), ("Rope",)]
    )
    rows = rows.replace("><text:p>Blade", ' table:number-rows-spanned="2"><text:p>Blade')
    library = load_card_source(write_files(tmp_path, {"a.ods": create_ods(rows)}) / "a.ods")
    assert [fields.get("type") for fields in list_fields(library)] == ["Blade", "Blade", None]


def test_pack_reads_records_and_tables_from_workbooks(tmp_path):
    files = {
        "kinds/beast.yaml": "schema: {properties: {hp: {type: integer}}}",
        "records/beast/more.json": b'[\n\t{"name": "Elk \\ud83e\\udd8c",\t"hp": 2}\n]',
        "tables/sky.ods": create_ods(format_ods_row("d2", "Sky") + format_ods_row("1-2", "Rain")),
    }
    write_pack(tmp_path, files)
    create_workbook(Sheet=[["Name", "HP"], ["Ox", 3.0]]).save(tmp_path / "records/beast.xlsx")
    library = load_sources(tmp_path)
    assert list_fields(library) == [{"name": "Ox", "hp": 3}, {"name": "Elk 🦌", "hp": 2}]
    assert library.tables["sky"].rows[0].cells == ("Rain",)


OX = {"hp": 3.0, "stats": {"str": 9}, "notes": None, "moves": [{"name": "Gore", "desc": "1d6."}]}


@pytest.mark.parametrize(
    "data",
    [[{"name": "Ox", **OX}], {"count": 1, "results": [{"name": "Ox", **OX}]}, {"Ox": OX}],
)
def test_each_json_shape_gives_the_same_records(tmp_path, data):
    write_files(tmp_path, {"m.json": json.dumps(data, indent="\t")})
    moves = [{"name": "Gore", "text": "1d6."}]
    expected = [{"name": "Ox", "hp": 3, "str": 9, "moves": moves}]
    assert list_fields(load_card_source(tmp_path / "m.json")) == expected


REPEATED_ROW = format_ods_row("Ox", attributes='table:number-rows-repeated="999999999"')


@pytest.mark.parametrize(
    ("name", "create_data", "expected"),
    [
        ("a.xlsx", lambda: b"Name,HP", "is damaged"),
        ("a.xlsx", lambda: create_zip({"a.txt": "x"}), "is damaged"),
        ("a.docx", lambda: create_zip({"word/document.xml": "<w"}), "is damaged"),
        ("a.ods", lambda: create_ods("<x>")[:-30], "is damaged"),
        ("a.xlsx", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "is encrypted"),
        ("a.ods", lambda: create_zip({"META-INF/manifest.xml": "<encryption-data/>"}), "encrypted"),
        ("a.docx", lambda: create_zip({"a.bin": b"<" * 41_000_000}), "at most 40 MB of XML"),
        ("a.xlsx", lambda: create_zip({"a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "entities"),
        ("a.ods", lambda: create_ods(REPEATED_ROW), "at most 25,000 rows"),
        ("a.ods", lambda: create_ods("<a/>" * 4_000_000), "at most 4,000,000 XML tags"),
        ("a.xls", lambda: b"x", "save this spreadsheet as .xlsx"),
        ("a.json", lambda: b'[{"name": "Ox"', "not valid JSON"),
        ("a.json", lambda: b"[]", "no visible rows"),
    ],
)
def test_unreadable_file_gets_an_error_that_names_it(tmp_path, name, create_data, expected):
    [error] = collect_diagnostics(write_files(tmp_path, {name: create_data()}) / name)
    assert error.startswith(f"{name}:") and expected in error
