"""Define the top view of furniture that belongs to one kind of place. See symbols.py."""

LANDMARK_SYMBOLS = {
    "photo-booth": "body box .08 .1 1.92 .92; shade box .08 .1 .7 .92; paint disc .4 .5 .17;"
    "solid disc .4 .5 .08; shade disc 1.35 .46 .2;"
    "line path .7 .92 .9 .76 1.1 .92 1.3 .76 1.5 .92 1.7 .76 1.92 .92",
    "kiosk": "body poly .15 .1 1.85 .1 1.85 1.4 1.45 1.85 .55 1.85 .15 1.4;"
    "shade box .4 1.15 1.6 1.45; water box .6 1.62 1.4 1.85; shade disc 1 .7 .26",
    "bath": "body box .08 .1 1.92 .92 .15; water box .34 .22 1.8 .8 .27; solid disc .2 .4 .05;"
    "solid disc .2 .62 .05",
    "show-doors": "solid box .04 .2 .18 .4; solid box .82 .2 .96 .4;"
    "shade poly .18 .26 .76 .72 .7 .8 .12 .34; faint path .86 .4 .84 .6 .76 .72",
    "stalls": "* body box 0 .08 -0 .92; line path 0 .08 0 .92; shade box .12 .14 .88 .34;"
    "solid poly .1 .92 .7 .6 .74 .67 .14 .99",
    "partitions": "* solid box .05 .42 -.05 .58",
    "display-cases": "body box .12 .14 .88 .86; water box .22 .24 .78 .76; solid disc .5 .5 .1",
    "claw-machines": "body box .08 .1 .92 .92; water box .17 .18 .83 .7;"
    "line path .5 .2 .5 .4 .35 .5 .4 .62; line path .5 .4 .65 .5 .6 .62; glow disc .5 .81 .06",
    "fireplace": "shade box .1 .05 1.9 .7; solid box .5 .2 1.5 .7;"
    "glow poly .7 .68 .8 .35 .92 .52 1.02 .25 1.14 .52 1.24 .38 1.32 .68",
    "boiler": "body box .1 .3 1.9 1.7 .55; line path .65 .3 .65 1.7; line path 1.35 .3 1.35 1.7;"
    "solid disc 1 .8 .2; paint disc 1 1.35 .14; shade box .9 .05 1.1 .3",
    "organ": "body box .2 .45 2.8 .95; | shade disc .27 .26 .17; | shade disc .73 .26 .17;"
    "paint box .5 .6 2.5 .95; solid box .8 .6 .92 .8; solid box 1.2 .6 1.32 .8;"
    "solid box 1.7 .6 1.82 .8; solid box 2.1 .6 2.22 .8",
    "bells": "line disc 1 1 .68; shade disc 1 .32 .17; shade disc 1.59 .66 .17;"
    "shade disc 1.59 1.34 .17; shade disc 1 1.68 .17; shade disc .41 1.34 .17;"
    "shade disc .41 .66 .17",
    "operating-table": "body box .62 .12 1.38 1.88 .2; shade box .74 .24 1.26 .55 .1;"
    "line path .62 .95 1.38 .95; paint disc 1.62 .5 .28; glow disc 1.62 .5 .1",
    "levers": "* shade box .05 .15 -.05 .5; line path .25 .3 .25 .8; line path .75 .3 .75 .8;"
    "solid disc .25 .82 .09; glow disc .75 .82 .09",
    "noticeboard": "body box .1 .2 1.9 .45; solid box .1 .15 .28 .5; solid box 1.72 .15 1.9 .5;"
    "paint box .45 .35 .85 .75; paint box 1.05 .35 1.5 .68",
    "bus-stop": "line path .5 .85 .5 .5; body disc .5 .38 .27; solid box .16 .32 .84 .44",
    "scarecrow": "solid box .05 .46 .95 .54; shade box .22 .36 .78 .64; paint disc .5 .5 .21;"
    "line disc .5 .5 .1",
    "compost": "* line path .08 -.1 .08 .1 -.08 .1 -.08 -.1; shade cloud 1 1 .74 7;"
    "line path .75 1.2 .85 1 .75 .8; line path 1.15 1.2 1.25 1 1.15 .8",
    "washing-line": "* line path .1 .35 -.1 .35; * solid disc .1 .35 .08; * solid disc -.1 .35 .08;"
    "shade box .24 .35 .76 .8",
    "goalposts": "* body box .2 .1 -.2 .8; | line path .25 .1 .75 .8; | line path .75 .1 .25 .8;"
    "* solid disc .2 .8 .11; * solid disc -.2 .8 .11",
    "flume": "water disc 1 1 .88; line disc 1 1 .62; paint disc 1 1 .36; water box 1 .12 1.95 .5",
    "flood-gate": "* shade box .3 .35 -.3 .65; * solid box .05 .1 .7 .9;* solid box -.7 .1 -.05 .9",
    "lorry": "body box .1 .4 2.15 1.6; shade box 2.22 .45 2.92 1.55 .15;"
    "solid box 2.6 .58 2.74 1.42;"
    "line path .6 .4 .6 1.6; line path 1.1 .4 1.1 1.6; line path 1.6 .4 1.6 1.6",
    "train": "* body box .08 .1 -.08 .9 .25; | shade box .25 .35 .75 .65",
    "weighbridge": "shade box .1 .2 2.9 1.8; paint box .3 .4 2.7 1.6; line path .3 .4 2.7 1.6;"
    "line path 2.7 .4 .3 1.6",
    "crane": "shade box .1 .95 1.1 1.9 .1; paint poly .45 1.3 1.45 .42 1.58 .55 .72 1.58;"
    "paint disc .6 1.43 .3; shade disc 1.55 .45 .36; solid disc 1.55 .45 .1",
    "crusher": "body box .1 .25 1.9 1.75; shade box .7 .5 1.3 1.5; solid poly .2 .5 .68 1 .2 1.5;"
    "solid poly 1.8 .5 1.32 1 1.8 1.5",
    "tyres": "shade disc .5 .5 .4; paint disc .5 .5 .19; line disc .5 .5 .3",
    "sacks": "body blob .3 .3 .5 .24 .72 .34 .8 .7 .5 .86 .2 .7; shade poly .5 .3 .36 .1 .64 .1",
    "statues": "body box .12 .12 .88 .88;shade box .2 .36 .8 .64 .14; paint disc .5 .5 .16",
    "tombs": "body poly .34 .12 .66 .12 .88 .55 .7 1.88 .3 1.88 .12 .55; shade disc .5 .5 .13;"
    "shade poly .32 .7 .68 .7 .58 1.68 .42 1.68",
    "well": "body disc 1 1 .8; water disc 1 1 .54; shade box .1 .92 1.9 1.08;"
    "line path 1 .2 1 .46; line path 1 1.54 1 1.8; paint disc 1 1 .16",
    "throne": "body box .1 .05 1.9 1.85; line box .3 .05 1.7 1.6; shade box .55 .3 1.45 1.2;"
    "solid box .55 .2 1.45 .42; glow box .75 .5 1.25 1.1",
    "cauldron": "shade disc 1 1 .66; paint disc 1 1 .5; line disc .85 .9 .1;"
    "line disc 1.2 1.15 .07; solid box .2 .92 .4 1.08; solid box 1.6 .92 1.8 1.08",
    "chests": "shade box .14 .2 .86 .72 .06; line path .32 .2 .32 .72; line path .68 .2 .68 .72;"
    "solid box .44 .64 .56 .8",
    "stalagmites": "shade cloud .4 .42 .3 5; solid disc .4 .42 .07; body disc .76 .74 .13",
    "mushrooms": "body disc .38 .4 .27; shade disc .3 .34 .06; shade disc .48 .48 .05;"
    "shade disc .74 .72 .17",
}
