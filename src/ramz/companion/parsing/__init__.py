"""Reading a note sheet as people type it."""
