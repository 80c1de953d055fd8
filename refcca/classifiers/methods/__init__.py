"""One module for each kind of classifier, which describes it as `METHOD`."""
