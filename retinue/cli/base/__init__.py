"""What commands share: settings, the user's file, the way to a deployment, and output."""
