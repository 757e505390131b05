"""The words of the route tables in `areas`."""

PLATFORM = {"administrator"}
ADMINS = PLATFORM | {"admin"}
MANAGERS = ADMINS | {"purchaserAdmin"}
BUYERS = MANAGERS | {"purchaserUser"}
STAFF = BUYERS | {"purchaser"}
SUPPLIERS = {"supplierAdmin", "supplier"}
USERS = STAFF | SUPPLIERS
ANYONE = USERS | {"anonymous"}

READS = "list page detail export meta options"
WRITES = "submit remove"
