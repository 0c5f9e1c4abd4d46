"""The backend that calls the supervisor itself: over Ray, a socket, or in this process."""
