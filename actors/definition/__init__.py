"""What an app is made of: its agents, its adapter, its hooks and its lifespan."""
