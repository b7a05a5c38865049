"""The subcommands. Each is a function in a module of the same name.

The modules import what is heavy inside the function, so that no command pays for another.
"""
