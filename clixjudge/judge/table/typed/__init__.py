"""Reading what is typed at the table: a line, its words, and the figures that they name."""
