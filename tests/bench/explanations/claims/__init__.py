"""The check of each kind of sentence, beside its template. Importing a family registers it."""

import importlib
import pkgutil

for family in pkgutil.iter_modules(__path__):
    importlib.import_module(f".{family.name}", __name__)
