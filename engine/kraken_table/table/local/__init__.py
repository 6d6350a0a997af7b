"""A game on one phone: the rules run from a journal, and what each seat may see or do."""
