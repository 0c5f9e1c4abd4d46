"""What every rule builds on: journals, mailboxes, slots, trees, authority and cancellation."""
