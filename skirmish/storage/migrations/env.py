"""Alembic's entry point. It runs inside the transaction of the save that is being opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
