"""The rhythm that clients, workers and the supervisor keep with each other."""

# The longest that the supervisor keeps a caller waiting when it has nothing to say.
HEARTBEAT_S = 1.0
# A worker starts no step on news older than this. So once this long has passed since a session was
# fenced off, its worker has either heard of that or can start nothing.
FRESH_S = 3 * HEARTBEAT_S
