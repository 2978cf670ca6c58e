"""Running the site: servers, start-up, locks, backups, metrics and logs."""
