"""Games on several screens: links, and what stands between a guest and the rest of the server."""
