"""What players read: answers, lines of the log, and refusals."""
