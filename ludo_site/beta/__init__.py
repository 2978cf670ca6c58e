"""The beta gate's page and middleware, and the testers' feedback."""
