"""What every kind of file is read into: text, values with their places, and a report of what is wrong."""
