style:
  ornament_pattern: static
  uppercase_headings: true
  color_fringes: true
  card_emblem: pixel
  card_back_layers: 3
  chapter_number_digits: 2
fonts:
  text: fontpkg_fira_sans_condensed/FiraSansCondensed
  display: fontpkg_chakra_petch/ChakraPetch
  mono: fontpkg_ibm_plex_mono/IBMPlexMono
colors:
  ink: "#161616"
  paper: "#ffffff"
  muted: "#5c5c5c"
  rule: "#d2d2d2"
  tint: "#f0f0f0"
  field: "#16161a"
  on_field: "#ffffff"
  accent: "#e0007a"
  accent_tint: "#fbd0e7"
  second: "#00a3d9"
  second_tint: "#c9ecf8"
  link: "#00709a"
