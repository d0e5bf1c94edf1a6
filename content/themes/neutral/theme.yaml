style:
  ornament_pattern: tiles
fonts:
  text: fontpkg_fira_sans_condensed/FiraSansCondensed
  display: fontpkg_fira_sans_condensed/FiraSansCondensed
  mono: fontpkg_ibm_plex_mono/IBMPlexMono
colors:
  ink: "#1a1a1a"
  paper: "#ffffff"
  muted: "#5c5c5c"
  rule: "#cfcfcf"
  tint: "#f4f0e8"
  field: "#1f3a45"
  on_field: "#ffffff"
  accent: "#a8431f"
  accent_tint: "#f3ddd2"
  second: "#d9a441"
  second_tint: "#f7ecd4"
  link: "#1f5c73"
