"""`xunbi sign-assistant`: signs on the signer's own computer what the platform's page hands to it."""
