"""What runs in the phone app’s own Python."""
