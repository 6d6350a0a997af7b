"""Each option of a choice as a row of traits. A bot likes it by their sum, under fitted weights.

A trait is scaled to run from about 0 to 1. Changing one, or their order, calls for a new fit.
"""
