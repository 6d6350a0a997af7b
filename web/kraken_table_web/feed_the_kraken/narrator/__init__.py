"""The narrator: what a table does with its eyes shut, called out to a fixed timetable."""
