- id: cardrules-validate
  name: cardrules validate
  description: Check deck files.
  entry: cardrules validate
  args: [--strict]
  language: python
  # The files that `cardrules validate decks` picks: in any letter case, links too, and none that is hidden.
  files: (^|/)decks/([^./][^/]*/)*[^./][^/]*\.(?i:ya?ml)$
  types: []
  types_or: [file, symlink]
