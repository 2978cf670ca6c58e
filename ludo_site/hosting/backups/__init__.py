"""A whole site in one file that SQLite and PostgreSQL both take. docs/backup.md has the format."""
