name: Haven function
plural: Haven functions
schema:
  description: Something that survivors can do at a Safe Haven.
  required: [needs]
  properties:
    needs: {type: string, description: What the haven must have first.}
layout:
  sections:
    - {name: Needs, text: "{needs}"}
