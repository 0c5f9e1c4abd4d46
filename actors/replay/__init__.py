"""What makes a turn give the same answer each time it runs: its loop, journal and mailbox."""
