- id: cardrules-validate
  name: cardrules validate
  description: Check deck files.
  entry: cardrules validate
  args: [--strict]
  language: python
  files: (^|/)decks/.*\.ya?ml$
