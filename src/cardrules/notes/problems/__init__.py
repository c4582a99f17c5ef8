"""What is wrong with a note, and how to mend it."""
