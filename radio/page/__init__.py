"""The page of `radio prepare`, which is served to a browser on this computer alone."""
