"""The ways in: the Flask app and the command line. Import nothing here, for a fast start."""
