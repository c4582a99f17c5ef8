"""Figures in words, for the terminal and as a web page."""
