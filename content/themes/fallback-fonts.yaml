# Fonts for characters that a theme's own fonts lack, in order of preference.
# A font is `package/file stem`; -Regular.ttf, -Bold.ttf and the italics are appended to the stem.
- fontpkg_fira_sans_condensed/FiraSansCondensed
- fontpkg_inter/Inter[opsz,wght].ttf
- fontpkg_fira_code/FiraCode[wght].ttf
