"""One person against the bots: nothing to hide on screen, and some help to be had."""
