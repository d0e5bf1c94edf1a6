"""Verify that any input gives a usable Library or located diagnostics."""

import json
import re
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from glitchpress import content
from glitchpress.compiler.loading.packs.editor_schemas import build_editor_schemas
from glitchpress.compiler.loading.sources import load_sources
from glitchpress.compiler.loading.validation.schema_validation import load_schema
from glitchpress.compiler.views.stat_blocks import StatBlockBuilder
from glitchpress.generators.seeds import Seed
from glitchpress.generators.tables import roll_table
from glitchpress.schemas.diagnostics import ContentError, RequestError
from support import write_files

STARTER = Path(content.__file__).parent / "starters/game"
FILES = {
    str(path.relative_to(STARTER)): path.read_text("utf-8") for path in sorted(STARTER.rglob("*.*"))
}
FIELDS = ["name", "id", "a", "b", "tags", "sprite", "picture", "text", "fill", "replace"]
WORDS = [
    *FIELDS, "", "k", "table", "heading", "string", "integer", "array", "object", "d6", "1-6",
    "{a}", "{a.b}", "{a.0:+}", "{a.a.a}", "[[k:a.a]]", "[[k:a]]", "[[table:a]]", "[[d6]]",
    "#/$defs/a", "glitchpress:plan", "plan", "(", "k.a", "k:a",
]  # fmt: skip
SCALARS = st.sampled_from([*WORDS, None, True, False, -1, 0, 3, 1.5, 10**17])
KEYWORDS = list(load_schema("kind")["$defs"]["schema"]["properties"])


def generate_trees(keys):
    def extend_tree(children):
        return st.lists(children, max_size=3) | st.dictionaries(
            st.sampled_from(keys), children, max_size=3
        )

    return st.recursive(SCALARS, extend_tree, max_leaves=6)


def generate_text(*fragments):
    return st.lists(st.sampled_from(fragments) | st.characters(codec="utf-8"), max_size=40).map(
        "".join
    )


def assert_loads_or_reports(files, source=""):
    with TemporaryDirectory() as name:
        directory = write_files(Path(name), {file: text.encode() for file, text in files.items()})
        try:
            library = load_sources(directory / source)
        except ContentError as error:
            assert error.problems and all(
                diagnostic.place.line > 0 for diagnostic in error.problems
            )
            return
        builder = StatBlockBuilder(library)
        with suppress(ContentError, RequestError):
            for kind in library.kinds:
                assert all(
                    builder.build_stat_block(record).title for record in library.records(kind)
                )
            for table in library.tables.values():
                assert roll_table(library, table, Seed("a")).table is table
        if not source:
            assert "pack.json" in build_editor_schemas(library)


@given(
    st.sampled_from(list(FILES)),
    st.integers(0, 400),
    st.integers(0, 3),
    st.sampled_from([*WORDS, *":-[]{}*&!|>'\"#%\t\n\0\x85", "\n- ", ": ", "---\n", "<<: ", "? "]),
)
def test_random_edit_to_a_pack_file(file, index, deleted_count, insertion):
    tokens = re.findall(r"\w+|\W", FILES[file])
    index %= len(tokens)
    assert_loads_or_reports(
        {**FILES, file: "".join([*tokens[:index], insertion, *tokens[index + deleted_count :]])}
    )


TEMPLATE = st.sampled_from([word for word in WORDS if "{" in word])
FIELD = st.sampled_from(FIELDS[:4])
SCHEMA = st.sampled_from(
    [{}, True, {"x-ref": "k"}, {"type": "array", "items": {"x-ref": "k"}}, {"type": "object"}]
) | st.dictionaries(st.sampled_from(KEYWORDS), generate_trees(KEYWORDS[:6]), max_size=1)
SECTION = st.fixed_dictionaries({}, optional={"each": FIELD, "name": TEMPLATE, "text": TEMPLATE})
LAYOUT = st.fixed_dictionaries(
    {},
    optional={
        "label": TEMPLATE,
        "track": FIELD,
        "attach": FIELD,
        "sections": st.lists(SECTION, max_size=2),
    },
)
RECORD = st.fixed_dictionaries(
    {"name": FIELD}, optional=dict.fromkeys("ab", generate_trees(FIELDS))
)


@given(
    st.fixed_dictionaries({"a": SCHEMA, "b": SCHEMA}, optional={"name": SCHEMA, "id": SCHEMA}),
    LAYOUT,
    st.lists(RECORD | generate_trees(FIELDS), max_size=2),
)
def test_arbitrary_kinds_and_records(properties, layout, records):
    checks = [{"sum": ["a", "b.a"], "equals": 3, "why": "Three"}][: len(records) - 1]
    kind = {"schema": {"properties": properties}, "layout": layout, "checks": checks}
    files = {"kinds/k.yaml": json.dumps(kind), "records/k.yaml": json.dumps(records)}
    assert_loads_or_reports({"pack.yaml": "format: 1\ntitle: B", **files})


@given(
    st.sampled_from(list(load_schema("pack")["properties"])),
    generate_trees(
        [
            "base",
            "colors",
            "fonts",
            "text",
            "regular",
            "cover",
            "css",
            "sign",
            "note",
            "why",
            "field",
        ]
    ),
    generate_trees(["text", "weight", "1", "2-6", "00", "0+"]),
    generate_trees(["kind", "table", "ids", "where", "columns", "as", "text", "grit"]),
)
def test_arbitrary_settings_tables_and_embeds(key, value, rows, embed):
    embed = {"kind": "creature", **embed} if isinstance(embed, dict) else embed
    overrides = {
        "pack.yaml": json.dumps({"format": 1, "title": "B", key: value}),
        "tables/a.yaml": json.dumps(
            [{"name": "a", "rows": rows}, {"fill": "weather", "rows": rows}]
        ),
        "chapters/a.md": f"```embed\n{json.dumps(embed)}\n```",
    }
    assert_loads_or_reports(FILES | overrides)


@given(
    generate_text(
        "\n", "\n\n", "# ", "## a (d6)\n", "|", "|d6|a|\n|-|-|\n", "|||\n|-|-|\n", "|1-3|a|\n",
        "|4-6|", "|0|", "d66", "<table>", "<tr>", "<td>", "<td rowspan=9>", "</table>", "1", "d2",
        "<caption>", "[", "](", ")", "#", "[^1]", ":", "![", "---\n", "title: ", "> ", "- ", "*",
        "[[k:a]]", "{: .a}", "```", "//", "<img src=",
    )
)  # fmt: skip
def test_arbitrary_markdown(text):
    assert_loads_or_reports({"a.md": text}, "a.md")


@given(
    generate_text("::", "::A::\n", "\n", " ", "word", "#", "*", "|", "---\n", "\t", "1. ", "by ")
)
def test_arbitrary_zine_text(text):
    assert_loads_or_reports({"a.txt": text}, "a.txt")


@given(
    generate_text(
        *',;\t"\n\n\n', "Name", "Qty", "d6", "Weight", "1-6", "3", "a.png", "sep=", "a.b", "x"
    )
)
def test_arbitrary_spreadsheet(text):
    assert_loads_or_reports({"a.csv": text}, "a.csv")
    assert_loads_or_reports({**FILES, "records/creature.csv": text, "tables/a.csv": text})
