"""Laws as plain predicates, one module for each paper.

pytest, `refcca verify` and the conformance kit all call these same functions.
"""
