"""Tables: seats, presence, the clock, chat, challenges and the lobby."""
