"""A table in a process: its room, its clock, its frames and its socket."""
