"""Players: guests, members, names, settings, relations and the beta gates."""
