"""An online room: one more way to make a link, through relays. room.py has the theory."""
