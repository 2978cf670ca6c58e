"""Members: signing up and in, passwords, mail, and deleting an account."""
