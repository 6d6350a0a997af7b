"""“Check this phone”: tries each thing that a voyage needs, while there is time to mend it."""
