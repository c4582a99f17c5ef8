"""The command line. `main` finds the command, and each has one thin module, `NAME_command`.

The other modules serve the commands: `arguments` and `game_options` read options, `streams` and `terminal`
write safely and in color, and `diagnostic_*`, `explain_json` and `suggesting` show what was found in a deck.
"""
