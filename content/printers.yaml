# Lengths are in inches. docs/printing.md says which figures are published and which are estimates.
lulu:
  name: Lulu
  bleed: 0.125
  margin: 0.5
  inside_margins: {1: 0.5, 61: 0.625, 151: 1.0, 401: 1.125, 601: 1.25}
  color: rgb
  least_pages: 32
  multiples: [2]
  pages_per_inch: 444
  spine_extra: 0.06
  spine_text_pages: 81
  stapled: {least_pages: 4, most_pages: 48, multiples: [4]}
drivethru:
  name: DriveThruRPG
  bleed: 0.125
  bleeds_at_spine: false
  margin: 0.5
  color: cmyk
  standard: PDF/X-1a:2001
  ink_limit: 240
  least_pages: 18
  multiples: [4, 6]
  blank_last_page: true
  pages_per_inch: 377
  spine_text_pages: 48
  barcode_box: [2, 1.2]
mixam:
  name: Mixam
  bleed: 0.125
  margin: 0.25
  inside_margins: {1: 0.5}
  color: cmyk
  ink_limit: 300
  least_pages: 32
  multiples: [4]
  pages_per_inch: 440
  spine_extra: 0.02
  spine_text_pages: 80
  stapled: {least_pages: 8, most_pages: 64, multiples: [4], separate_cover: false}
drivethrucards:
  name: DriveThruCards
  prints: cards
  bleed: 0.125
  margin: 0.125
  color: cmyk
  standard: PDF/X-1a:2003
  ink_limit: 240
  least_pages: 2
  multiples: [2]
