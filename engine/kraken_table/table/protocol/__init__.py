"""What phones say to each other: the lobby, the deal, the play and the audit."""
