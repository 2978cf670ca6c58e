"""What all pages share, and the few that belong to no feature."""
