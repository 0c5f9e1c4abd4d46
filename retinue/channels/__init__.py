"""What all chat surfaces share."""
