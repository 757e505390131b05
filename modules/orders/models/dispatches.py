"""The outbox: what the ERP is still to be told."""
