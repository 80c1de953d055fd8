"""One module for each paper that `refcca reproduce` runs, which defines it as `command`."""
