style:
  ornament_pattern: moons
  card_banner: bar
  chapter_number_digits: 2
  one_column_font_size: 8.6
  two_column_font_size: 9
fonts:
  text: {family: fontpkg_literata/Literata, optical_size: 14, scale: 0.96}
  display: {family: fontpkg_inter/Inter, optical_size: 22, weight: 500, bold_weight: 800}
  mono: fontpkg_fira_sans_condensed/FiraSansCondensed
  code: fontpkg_ibm_plex_mono/IBMPlexMono
colors: # black and one blue, with their tints
  ink: "#111111"
  paper: "#ffffff"
  muted: "#575757"
  rule: "#c4c4c4"
  tint: "#eaf1fa"
  field: "#0b55ad"
  on_field: "#ffffff"
  accent: "#0b55ad"
  accent_tint: "#cfdff3"
  second: "#79a6de"
  second_tint: "#dde9f7"
  link: "#0b55ad"
