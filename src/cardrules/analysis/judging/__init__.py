"""From tallies to figures and verdicts, and the further games that a doubt or a suspect calls for."""
