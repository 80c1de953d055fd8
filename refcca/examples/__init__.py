"""The papers' tables and the errata's witnesses as named values, one module for each paper."""
