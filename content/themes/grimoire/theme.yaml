style:
  ornament_pattern: stars
  drop_capitals: true
  card_banner: ruled
  card_frame: double
  one_column_font_size: 9.2
  two_column_font_size: 9.6
fonts:
  # Garamond's small letters are scaled to match the other themes' at the same nominal size.
  text: {family: fontpkg_eb_garamond/EBGaramond, weight: 430, bold_weight: 680, scale: 1.12}
  display: {family: fontpkg_cinzel/Cinzel, weight: 500, bold_weight: 700}
  mono: {family: fontpkg_eb_garamond/EBGaramond, weight: 430, bold_weight: 680, scale: 1.12}
  code: fontpkg_ibm_plex_mono/IBMPlexMono
colors:
  ink: "#1a1a1a"
  paper: "#ffffff"
  muted: "#5c5c5c"
  rule: "#d5c6a3"
  tint: "#f7f1e3"
  field: "#64151f"
  on_field: "#fbf1d8"
  accent: "#8c1c22"
  accent_tint: "#f1dcd6"
  second: "#b8903c"
  second_tint: "#f3e8cb"
  link: "#8c1c22"
