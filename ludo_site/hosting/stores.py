"""Reaching the database and Redis at start, and saying what to change when that fails."""

from typing import Any

import psycopg
import redis
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

CONNECT_SECONDS = 5


def unusable_database(error: Exception) -> ImproperlyConfigured:
    reason = str(error).strip().partition("\n")[0].rstrip(".")
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return ImproperlyConfigured(
            f"Cannot use the database {name}: {reason}. Check that this user may write to it and "
            "that the disk has room. If it is damaged, move it away and restore a backup."
        )
    return ImproperlyConfigured(
        f"Cannot use the database {name}: {reason}. Check DATABASE_URL, that PostgreSQL is "
        "running, and that the user owns the database."
    )


def connect_to_postgres() -> psycopg.Connection[Any]:
    """A connection outside the pool, which would only say that it had waited in vain."""
    options = {"connect_timeout": CONNECT_SECONDS, **connection.get_connection_params()}
    try:
        line = psycopg.connect(**options, autocommit=True)
    except psycopg.Error as error:
        raise unusable_database(error) from error
    if (encoding := line.info.parameter_status("server_encoding")) != "UTF8":
        line.close()
        raise ImproperlyConfigured(
            f"The database in DATABASE_URL has the encoding {encoding}, and names need UTF8. "
            "Make one with: createdb --encoding UTF8 --locale C.UTF-8 --template template0"
        )
    return line


def check_redis() -> None:
    if not settings.REDIS_URL:
        return
    try:
        with redis.Redis.from_url(
            settings.REDIS_URL,
            socket_connect_timeout=CONNECT_SECONDS,
            socket_timeout=CONNECT_SECONDS,
        ) as client:
            client.set("started", 1, ex=1)  # A read-only replica would answer a ping.
    except (redis.RedisError, ValueError, TypeError) as error:  # the last two: unknown options
        raise ImproperlyConfigured(
            f"Cannot use Redis: {str(error).rstrip('.')}. Check REDIS_URL, and that Redis is "
            "running. A single process needs no REDIS_URL."
        ) from error
