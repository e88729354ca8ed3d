"""A database of one's own, on the server that REFEREE_TEST_POSTGRES names."""

import os
import secrets
from contextlib import contextmanager

from sqlalchemy import create_engine, make_url


@contextmanager
def postgres_database(options=""):
    server = make_url(os.environ["REFEREE_TEST_POSTGRES"])
    admin = create_engine(server.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    name = f"referee_test_{secrets.token_hex(6)}"
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} {options}")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()
