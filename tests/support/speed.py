"""Runs pytest as the product runs its own commands. See core/site/interpreter.py."""

import gc
import sys

import pytest

from core.site.interpreter import collect_less_often, with_stack_room


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    # A hook wrapper is a generator, and has no frame below the work.
    others = config.pluginmanager.subset_hook_caller("pytest_cmdline_main", remove_plugins=[sys.modules[__name__]])
    return with_stack_room(lambda: others(config=config))


def pytest_collection_finish():
    """What has been imported lasts until the end."""
    gc.freeze()
    collect_less_often()
