"""Certificates, seals and PAdES signatures. It needs no Django, since the signing assistant runs without it.

Only `facts` is light. Import the rest where it is used.
"""

import warnings

# pyHanko imports DSA, which we never use, and the warning would land in a signer's terminal.
warnings.filterwarnings("ignore", message="DSA is deprecated")
