"""The local server and the phone-app builder."""
