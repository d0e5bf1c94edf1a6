name: Haven example
plural: Haven examples
schema:
  description: A sort of building that often becomes a Safe Haven. It needs only a name.
  properties: {}
layout:
  label: Safe Haven
