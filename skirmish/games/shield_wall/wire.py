"""What this game sends to the browser. Its `static/wire.d.ts` is written from these."""

__all__: list[str] = []
