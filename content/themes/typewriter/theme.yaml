style:
  ornament_pattern: halftone
  uppercase_headings: true
  grayscale_zine_images: true
  one_column_font_size: 8.3
  two_column_font_size: 8.6
fonts:
  text: fontpkg_ibm_plex_mono/IBMPlexMono
  display: fontpkg_ibm_plex_mono/IBMPlexMono
  mono: fontpkg_ibm_plex_mono/IBMPlexMono
colors:
  ink: "#000000"
  paper: "#ffffff"
  muted: "#000000"
  rule: "#000000"
  tint: "#ffffff"
  field: "#ffffff"
  on_field: "#000000"
  accent: "#000000"
  accent_tint: "#ffffff"
  second: "#000000"
  second_tint: "#ffffff"
  link: "#000000"
