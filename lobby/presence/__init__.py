"""Who is online, and which processes are alive."""
