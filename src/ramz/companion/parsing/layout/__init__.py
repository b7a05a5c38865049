"""How a sheet is laid out: lists, headings, tables and pasted messages."""
