"""A cluster of several machines, each in network and process namespaces of its own."""
