"""`setup`: asks, tries each answer, and writes nothing until the last question is answered."""
