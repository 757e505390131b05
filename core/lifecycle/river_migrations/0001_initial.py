from importlib import import_module

Migration = import_module("river.migrations.0001_initial").Migration
