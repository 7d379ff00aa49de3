"""Values to sentences, for the screens and the command line alike."""
