"""Define the small packs whose websites the browser tests open."""

import json
from io import BytesIO

from PIL import Image

MARKUP = '<img src=x onerror="console.error(1)"> </script> <b>R&D</b> {{ x }}'
_WIDE_ROW = "| " + " | ".join(["Unbreakable"] * 9) + " |\n"
_FILLER = "The bog is deep and the night is long. " * 130


def _encode_image():
    buffer = BytesIO()
    Image.linear_gradient("L").resize((900, 500)).save(buffer, "PNG")
    return buffer.getvalue()


_EDGE_CASES = {
    "kinds/foe.yaml": "name: Foe\nplural: Foes\nschema: {properties: {hp: {type: integer}}}",
    "records/foe.yaml": json.dumps([{"id": "markup", "name": MARKUP, "hp": 1, "tags": [MARKUP]}]),
    "chapters/1.md": f"# {'W' * 40}\n\n{'W' * 80}\n\n{_WIDE_ROW}{'|-' * 9}|\n{_WIDE_ROW}\n"
    f"```\n{'x' * 200}\n```\n",
}
_TABLES = """
- name: Hoard
  die: 2d6
  rows:
    2-6: "**[[2d4]]** coins"
    7-11: "A [[table:metal]] ring"
    12: "[[table:hoard]] & [[table:hoard]]"
- {name: Metal, rows: [tin, "`<b>`"]}
- {name: Sign, columns: [Color, Beast], per_column: true, rows: [[Red, Eel], [Blue, Toad]]}
"""
_SWAMP = """# Swamp {image=art.png}

![Reeds](art.png){.left width=40%}

Reeds grow along every bank, and the paths move in the night. Nobody maps them twice.

::: read-aloud
Something large turns over in the water.
:::

::: sidebar Tides
They come in faster than you walk.
:::

::: example Wading
Roll once for each channel.
:::

![The mere](art.png){.top}

```statblock
name: Eel
hp: 3
str: 12
```

::: columns
Left of the dyke the ground is firm.

Right of it nothing is.
:::
"""
_ROLLS = """# Rolls

```embed
table: hoard
```

```embed
table: sign
```

## Weather

| 1d4 + level | Sky |
| --- | --- |
| 1-3 | Clear |
| 4-7 | Fog |
| 8+ | Storm |

## Smell

<table><tr><th>d4</th><th>Smell</th></tr><tr><td>1-2</td><td>Mud</td></tr>
<tr><td>3-4</td><td>Gas</td></tr></table>
"""
_DESIGN = {
    "art.png": _encode_image(),
    "chapters/rolls.md": _ROLLS,
    "chapters/swamp.md": _SWAMP,
    "chapters/peat.md": "# Peat\n\n## Cutting\n\n- Spade\n- Barrow\n\n"
    f"| Tool | Cost |\n|-|-|\n| Pick | 3 |\n\n{_FILLER * 2}",
    "tables/tables.yaml": _TABLES,
    "generators/inn.yaml": """
        - name: Inn
          fields:
            name: "The [[table:sign.color]] [[table:sign.beast]]"
            beds: "[[2d6]]"
            rooms: {choice: [Bar, Cellar, Kitchen, Loft], count: 3, unique: true}
            map: {floorplan: rooms}
    """,
}
_DESIGN_SETTINGS = """
    title: Bog
    chapters: [chapters/rolls.md, {part: Places, files: [chapters/swamp.md, chapters/peat.md]}]
"""
_HEBREW = {
    "chapters/1.md": "# הביצה\n\nהביצה עמוקה והלילה ארוך.\n\n## מזג אוויר\n\n"
    "| d4 | שמיים |\n|-|-|\n| 1-2 | ערפל |\n| 3-4 | גשם |\n\n::: sidebar גאות\nהמים עולים.\n:::\n"
}
# The settings and files of each pack.
SAMPLE_PACKS = {
    "edge_cases": (
        f"title: {json.dumps(MARKUP)}\nsite: {{catalogues: {{foe: {{filter: [tags]}}}}}}",
        _EDGE_CASES,
    ),
    "design": (_DESIGN_SETTINGS, _DESIGN),
    "hebrew": ("title: ספר הביצה\nlanguage: he\n", _HEBREW),
}
