"""Define the top view of each kind of furniture.

A symbol is a list of commands (see views/symbol_notation.py) separated by semicolons. Its unit is
one square, and its back is at the top. A command repeats for each unit of a fixture, unless it
starts with a modifier:

    *  stretch it over the whole fixture
    |  repeat it for each square of the width
    =  repeat it for each square of the depth
    ?  omit it from some units
"""

from glitchpress.compiler.views.floorplans.landmark_symbols import LANDMARK_SYMBOLS

_CAR = (
    "? body box .15 .18 .85 1.8 .2; ? shade poly .23 .62 .77 .62 .71 .86 .29 .86;"
    "? shade poly .29 1.36 .71 1.36 .75 1.54 .25 1.54"
)
_PARKING_BAY = "faint path 0 0 0 -0; * faint path -0 0 -0 -0"
_DESK = (
    "body box .2 .25 1.8 1.05; solid box .68 .42 1.32 .53; line path .72 .8 1.28 .8;"
    "shade disc 1 1.42 .25"
)

SYMBOLS = {
    **LANDMARK_SYMBOLS,
    "tracks": "| faint path .17 .35 .17 -.35; | faint path .5 .35 .5 -.35;"
    "| faint path .83 .35 .83 -.35; * solid box 0 .58 -0 .67; * solid box 0 -.67 -0 -.58",
    "road": "* flat box 0 .08 -0 -.08; * line path 0 .08 -0 .08; * line path 0 -.08 -0 -.08;"
    "| paint box .22 m-.06 .78 m.06",
    "creek": "* water blob 0 .35 .9 .12 m0 .38 -.9 .1 -0 .35 -0 -.35 -.9 -.36 m0 -.1 .9 -.34 0 -.3;"
    "| line path .15 m.06 .35 m-.06 .55 m.06 .75 m-.06",
    "turnstiles": "shade box .04 .1 .3 .9 .1; solid box .3 .46 .56 .54; solid box .74 .46 1 .54",
    "conveyor": "* body box .1 .15 -.1 -.15 .2; | line path .35 .32 .6 .5 .35 .68",
    "counter": "* body poly .1 1.15 -.7 1.15 -.7 .15 -.1 .15 -.1 1.8 .1 1.8;"
    "* shade disc m-.3 .68 .25; * solid box m-.55 1.32 m-.05 1.45; * line box -.56 .5 -.24 .95",
    "stage": "* body poly .05 .1 -.05 .1 -.05 -.6 -.6 -.15 .6 -.15 .05 -.6;"
    "* faint path .05 .9 -.05 .9; * faint path .05 1.35 -.05 1.35;"
    "| line path .05 .3 .28 .5 .5 .3 .72 .5 .95 .3",
    "altar": "* body box .15 .1 -.15 .95; * shade box m-.8 .2 m.8 .78;"
    "* solid box m-.04 .27 m.04 .72; * solid box m-.17 .38 m.17 .46;"
    "* solid disc m-.55 .5 .06; * solid disc m.55 .5 .06",
    "screen": "* shade poly .2 .36 -.2 .36 -.7 .85 .7 .85; * solid box .2 .24 -.2 .38",
    "desk": "body poly .15 .85 1.3 .85 1.3 .2 1.85 .2 1.85 1.6 .15 1.6; shade disc .75 .5 .25;"
    "solid box .45 1.3 1.05 1.41; line box 1.42 .45 1.73 .85",
    "stairs": "* body box .1 .1 -.1 -.1; * line path m0 .8 m0 -.1; * line path .1 .8 -.1 .8;"
    "* line path .1 1.07 -.1 1.07; * line path .1 1.35 -.1 1.35; * line path .1 1.62 -.1 1.62",
    "shed": "body box .2 .2 1.8 1.8; shade box 1 .2 1.8 1.8; line path .2 .73 1.8 .73;"
    "line path .2 1.27 1.8 1.27",
    "lift": "body box .12 .05 1.88 .92; line path .12 .05 1.88 .92; line path 1.88 .05 .12 .92;"
    "solid box .45 .86 .97 1; solid box 1.03 .86 1.55 1",
    "skip": "body box .1 .14 1.9 .9; shade box .45 .28 1.55 .76; line path .1 .14 .45 .28;"
    "line path .1 .9 .45 .76; line path 1.9 .14 1.55 .28; line path 1.9 .9 1.55 .76",
    "pool": "* body box 0 0 -0 -0 .15; * water box .16 .16 -.16 -.16;"
    "* line path .6 m-.33 -.6 m-.33; * line path .6 m.33 -.6 m.33;"
    "* line path .6 m-.48 .6 m-.18; * line path .6 m.18 .6 m.48;"
    "* line path -.6 m-.48 -.6 m-.18; * line path -.6 m.18 -.6 m.48",
    "pond": "* water blob .1 m.1 .8 .3 m0 .55 -.9 .1 -.1 m-.3 -.8 -.5 m-.1 -.1 .9 -.25;"
    "* line path m-.8 m-.15 m-.6 m-.25 m-.4 m-.15 m-.2 m-.25;"
    "* line path m.1 m.3 m.3 m.2 m.5 m.3 m.7 m.2",
    "long-table": "* body box .1 .52 -.1 -.52 .25; | shade box .28 .1 .72 .42 .1;"
    "| shade box .28 -.42 .72 -.1 .1",
    "fountain": "body disc 1 1 .9; water disc 1 1 .72; line disc 1 1 .34; solid disc 1 1 .1",
    "shrine": "body poly .62 .1 1.38 .1 1.9 .62 1.9 1.38 1.38 1.9 .62 1.9 .1 1.38 .1 .62;"
    "line disc 1 1 .68; glow poly 1 .42 1.17 .83 1.58 1 1.17 1.17 1 1.58 .83 1.17 .42 1 .83 .83",
    "generator": "body box .15 .25 1.85 1.75 .12; shade disc .75 1 .45; line path 1.4 .5 1.4 1.5;"
    "line path 1.6 .5 1.6 1.5; solid poly .84 .66 .56 1.06 .73 1.06 .66 1.34 .94 .94 .77 .94",
    "mast": "body box .25 .25 1.75 1.75; shade box .75 .75 1.25 1.25; line path .25 .25 1.75 1.75;"
    "line path 1.75 .25 .25 1.75; line poly 1 .25 1.75 1 1 1.75 .25 1",
    "swings": "line path .2 .3 .2 1.7; line path 1.8 .3 1.8 1.7; solid box .2 .95 1.8 1.05;"
    "shade box .42 1.4 .9 1.6; line path .46 1.4 .46 1 .86 1 .86 1.4;"
    "shade box 1.1 .45 1.58 .65; line path 1.14 .65 1.14 1 1.54 1 1.54 .65",
    "shelves": "* body box .05 .12 -.05 .88; * solid box .05 .47 -.05 .53;"
    "? shade box .15 .2 .5 .47; shade box .45 .53 .85 .8",
    "racks": "body box 0 .14 1 .86; line path 0 .14 1 .86; line path 1 .14 0 .86",
    "freezers": "* body box .04 .1 -.04 .9; water box .14 .24 .86 .76; line path .35 .62 .6 .38",
    "servers": "shade box .04 .14 .96 .86; line path .2 .36 .8 .36; line path .2 .62 .55 .62;"
    "? glow box .66 .54 .82 .7",
    "plants": "* shade box .06 .12 -.06 .88; paint cloud .5 .5 .36 5; solid disc .5 .5 .06",
    "plots": "* shade box .08 .12 -.08 .88; paint cloud .28 .5 .21 5; paint cloud .72 .5 .21 5",
    "pews": "= body box .1 .22 -.1 .72; = shade box .1 .22 -.1 .36",
    "seats": "body box .07 .25 .47 .75; body box .53 .25 .93 .75; solid box .07 .2 .47 .33;"
    "solid box .53 .2 .93 .33",
    "graves": "? body box .28 .12 .72 .88; ? solid box .22 .1 .78 .23;"
    "? line path .5 .36 .5 .76; ? line path .38 .48 .62 .48",
    "desks": _DESK,
    "cubicles": f"{_DESK}; solid poly .05 .1 1.95 .1 1.95 1.8 1.87 1.8 1.87 .18 .13 .18 .13 1.8"
    " .05 1.8",
    "tables": "body disc 1 1 .46; shade disc .5 .5 .18; shade disc 1.5 .5 .18;"
    "shade disc .5 1.5 .18; shade disc 1.5 1.5 .18",
    "checkouts": "body poly .3 .1 .95 .1 .95 1.25 1.55 1.25 1.55 1.9 .3 1.9;"
    "shade box .42 .22 .83 1.2; solid box 1.05 1.42 1.42 1.62; shade disc 1.3 .85 .22",
    "tanks": "body disc 1 1 .84; line disc 1 1 .68; shade disc 1 1 .2; line path 1.2 1 1.84 1",
    "booths": "* flat box 0 0 -0 -0; body box .1 .1 .9 1.9 .38; shade box .24 .5 .76 1.25;"
    "paint box .6 1.45 1.9 1.6; solid box .9 1.45 1.15 1.6; solid box 1.4 1.45 1.65 1.6",
    "pool-tables": "body box .05 .12 .95 1.88 .1; shade box .19 .26 .81 1.74;"
    "paint disc .42 1.35 .07; solid poly .36 .55 .64 .55 .5 .8",
    "pillars": "solid box .26 .26 .74 .74",
    "buses": f"{_PARKING_BAY}; ? body box .1 .15 .9 2.9 .12; ? shade box .18 2.58 .82 2.78;"
    "? line box .32 .5 .68 1.05; ? line box .32 1.55 .68 2.1",
    "cars": f"{_PARKING_BAY}; {_CAR}",
    "beds": "body box .3 .15 1.2 1.85; line box .45 .26 1.05 .56; shade box .3 .75 1.2 1.85;"
    "body box 1.32 .15 1.78 .6",
    "treadmills": "body box .18 .2 .82 1.8 .08; shade box .3 .6 .7 1.68; solid box .24 .28 .76 .42",
    "sofas": "shade box .12 .16 1.88 .9 .14; paint box .36 .4 1 .9; paint box 1 .4 1.64 .9",
    "benches": "body box .2 .25 1.8 .76; line path .2 .42 1.8 .42; line path .2 .59 1.8 .59",
    "workbenches": "body box .08 .12 1.92 .86; solid box .3 .68 .62 .98; shade box 1.3 .3 1.75 .6;"
    "line path .45 .32 1 .45",
    "kitchen": "* body box .05 .1 -.05 .86; shade box .22 .28 .85 .72 .1; line disc 1.3 .34 .1;"
    "line disc 1.64 .34 .1; line disc 1.3 .64 .1; line disc 1.64 .64 .1",
    "bookcases": "* body box .06 .1 -.06 .64; line path .2 .1 .2 .5; line path .38 .1 .38 .5;"
    "? line path .56 .1 .64 .5; line path .82 .1 .82 .5",
    "cabinets": "body box .06 .12 .94 .8; line path .06 .62 .94 .62; solid box .38 .8 .62 .88",
    "lockers": "body box 0 .1 .5 .72; body box .5 .1 1 .72; line path 0 .72 .5 .1 .5 .72 1 .1",
    "chairs": "body box .24 .22 .76 .76 .1; solid box .22 .19 .78 .31",
    "washers": "body box .07 .12 .93 .92; shade disc .5 .58 .23; line path .07 .26 .93 .26",
    "machines": "body box .08 .12 .92 .9; shade box .18 .4 .6 .9; solid box .69 .6 .83 .74",
    "arcade": "body poly .2 .12 .8 .12 .9 .9 .1 .9; solid box .29 .24 .71 .54;"
    "glow disc .36 .72 .07; glow disc .64 .72 .07",
    "toilets": "body box .3 .34 .7 .9 .2; shade box .27 .12 .73 .34; line path 0 0 0 1;"
    "* line path -0 0 -0 1",
    "sinks": "* body box .05 .1 -.05 .72; shade box .24 .26 .76 .62 .17",
    "showers": "body box .03 .08 .97 .97; faint path .03 .08 .97 .97; faint path .97 .08 .03 .97;"
    "water disc .5 .52 .14",
    "cages": "body box .06 .12 .94 .92; line path .28 .12 .28 .92; line path .5 .12 .5 .92;"
    "line path .72 .12 .72 .92; line path .06 .52 .94 .52",
    "pipes": "* body box 0 .2 -0 .38; * body box 0 .5 -0 .68; ? shade disc .5 .59 .2",
    "bins": "body box .18 .2 .82 .88 .1; shade box .14 .16 .86 .32; line path .38 .7 .62 .7",
    "trolleys": "body poly .28 .14 .72 .14 .8 .76 .2 .76; line path .42 .14 .4 .76;"
    "line path .58 .14 .6 .76; line path .24 .45 .76 .45; solid box .16 .82 .84 .9",
    "trees": "body cloud 1 1 .92 9; line cloud 1.04 1.04 .45 5; solid disc 1 1 .06",
    "boats": "body poly 1 .08 1.3 .5 1.42 1 1.32 1.85 .68 1.85 .58 1 .7 .5;"
    "shade box .66 .82 1.34 1; shade box .68 1.38 1.32 1.56; line path 1 .3 1 .82",
    "wrecks": "body box .62 .18 1.38 1.82 .2; shade poly .7 .62 1.3 .62 1.22 .88 .78 .88;"
    "shade poly .78 1.36 1.22 1.36 1.27 1.55 .73 1.55; line path .75 .22 .95 .42 .88 .55 1.1 .8;"
    "solid box 1.52 .9 1.7 1.25",
    "crates": "body box .17 .17 .83 .83; line path .17 .17 .83 .83; line path .83 .17 .17 .83",
    "pallets": "body box .16 .16 .84 .84; line path .33 .16 .33 .84; line path .5 .16 .5 .84;"
    "line path .67 .16 .67 .84",
    "barrels": "body disc .5 .5 .35; line disc .5 .5 .24; solid disc .58 .43 .05",
    "bushes": "body cloud .5 .5 .46 7; line path .34 .52 .42 .64 .56 .66;"
    "line path .5 .34 .62 .38 .66 .48",
    "reeds": "line path .22 .35 .42 .78; line path .5 .18 .5 .78; line path .78 .32 .58 .78;"
    "line path .18 .8 .82 .8",
    "rubble": "shade poly .15 .3 .45 .14 .6 .4 .3 .56; body poly .55 .55 .85 .48 .8 .84 .5 .8;"
    "solid poly .2 .7 .36 .68 .3 .85",
}
