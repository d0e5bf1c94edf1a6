"""Generate missions: select a location and situation, build encounters, assemble the text."""
