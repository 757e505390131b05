"""The names that this module had before other outside accounts came to share them."""

from core.outside.activation import actions, disable, enable, unless_in_use

__all__ = ["actions", "disable", "enable", "unless_in_use"]
