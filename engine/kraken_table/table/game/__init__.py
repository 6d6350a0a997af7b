"""One linked game as a pure function of its signed steps: the deal, the updates and the audit."""
